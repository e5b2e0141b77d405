package lower

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/recount/recount/verify/internal/interp/listing"
	"github.com/recount/recount/verify/internal/interp/lowered"
)

// Once a function is written, the operations in its loops are gathered in batches: see [lowered.Plan].
// In a hasty program, so are assignments and long operands, wherever that saves yaegi more than a batch costs:
//
//	v1 = v2[v3]                     P0B0(v9)        v1 = v2[v3]; v2[v3] = v2[v4]; v8 = v5[v3].F1
//	v2[v3] = v2[v4]           ⇒
//	if v5[v3].F1 < v6 { … }         if v8 < v6 { … }
//
// A batch may also fetch operands for lines further on, if only arithmetic that leaves them alone comes between.

// What yaegi spends on each of these, over what the machine does. The unit is about one call of a closure.
const (
	pointeeCost     = 2
	fieldCost       = 5
	elementCost     = 4
	lengthCost      = 3
	integerCopyCost = 4
	otherCopyCost   = 6
	loadCost        = 1 // the other way: of putting an operand in a variable first
	batchCost       = 5
)

// maxLoaded bounds the bytes of an operand that is put in a variable.
const maxLoaded = 32

// A planner writes the plan of the function that has just been written.
type planner struct {
	*lowerer
	plan      lowered.Plan
	name      string // the plan's
	frame     string // the variable that holds its frame
	variables []value
	numbers   map[string]int  // of those variables, by name
	lines     []*listing.Line // that are settled

	// The batch that is being gathered:
	actions  []func() lowered.Action
	replaced []*listing.Line // which stay, if it is not worth having
	handing  string          // the lines that hand over its open operands
	saving   int
	passed   []*listing.Line // arithmetic that comes after it, while it may still fetch operands for later lines
}

// planLoops returns a function's tidy lines with batches among them, and the text that must come before.
func (l *lowerer) planLoops(lines []*listing.Line) (planned []*listing.Line, start string) {
	name := fmt.Sprint("P", len(l.program.Plans))
	p := &planner{lowerer: l, name: name, frame: l.name("v"), numbers: map[string]int{}}
	repeats := listing.Repeats(lines)
	for i, ln := range lines {
		op, isOperation := l.fn.operations[ln]
		mayMove := l.hasty && repeats[i]
		switch {
		case isOperation:
			p.addOperation(op)
		case mayMove && p.addAssignment(ln):
		default:
			if mayMove {
				p.loadOperands(ln)
			}
			p.passed = append(p.passed, ln)
			if p.numberSetBy(ln) == "" {
				p.endBatch()
			}
		}
	}
	p.endBatch()
	if len(p.plan.Batches) == 0 {
		return lines, ""
	}
	var text strings.Builder
	for _, v := range p.variables {
		p.plan.Variables = append(p.plan.Variables, l.typeID(v.typ))
		text.WriteString(l.handOver(v))
	}
	l.program.Plans = append(l.program.Plans, p.plan)
	return p.lines, text.String() + p.frame + " := Attach(" + p.name + ")\n"
}

// number returns the place of a variable or constant among the plan's variables.
func (p *planner) number(v value) int {
	if _, ok := p.numbers[v.code]; !ok {
		p.numbers[v.code] = len(p.variables)
		p.variables = append(p.variables, v)
	}
	return p.numbers[v.code]
}

func (p *planner) endBatch() {
	if p.saving > batchCost {
		var batch []lowered.Action
		for _, action := range p.actions {
			batch = append(batch, action())
		}
		text := fmt.Sprintf("%s%sB%d(%s)", p.handing, p.name, len(p.plan.Batches), p.frame)
		p.replaced = []*listing.Line{{Text: text, IsConversion: p.handing == ""}}
		p.plan.Batches = append(p.plan.Batches, batch)
	}
	p.lines = append(p.lines, p.replaced...)
	p.lines = append(p.lines, p.passed...)
	p.actions, p.replaced, p.passed, p.handing, p.saving = nil, nil, nil, "", 0
}

// catchUp ends a batch that any lines have passed, so that the next action comes after those.
func (p *planner) catchUp() {
	if p.passed != nil {
		p.endBatch()
	}
}

// numberSetBy returns the variable that a line sets, if that is a number and the line does nothing else; or "".
func (p *planner) numberSetBy(ln *listing.Line) string {
	name, _, _ := strings.Cut(strings.TrimSuffix(ln.Text, "++"), " ")
	v, isVariable := p.declared[name]
	isPlain := ln.If.Test == "" && ln.Goto == "" && !strings.ContainsAny(ln.Text, "(\n")
	if !isVariable || !isPlain || !has(v.typ, types.IsNumeric) {
		return ""
	}
	return name
}

// mayDependOnPassed reports whether an operand could have another value before the lines that have passed the batch.
func (p *planner) mayDependOnPassed(operand string) bool {
	changesIt := func(ln *listing.Line) bool {
		return strings.Contains(operand, "*") || listing.Has(operand, p.numberSetBy(ln))
	}
	return p.loadable(operand) != nil && slices.ContainsFunc(p.passed, changesIt)
}

func (p *planner) addOperation(op operation) {
	p.catchUp()
	operands := slices.Clone(op.operands)
	isOpen := func(v value) bool { return p.fn.renewed[v.code] || !listing.IsName(v.code) }
	if p.hasty && !slices.ContainsFunc(operands, func(v value) bool { return isOpen(v) && p.loadable(v.code) == nil }) {
		for i, v := range operands {
			if isOpen(v) {
				operands[i] = p.load(p.loadable(v.code))
			}
		}
	}
	if slices.ContainsFunc(operands, isOpen) {
		p.endBatch()
	}
	action := lowered.Action{Symbol: symbolNumber(p.operationSymbol(op))}
	for _, v := range operands {
		if isOpen(v) {
			p.handing += p.handOver(v)
			action.Operands = append(action.Operands, lowered.Open)
		} else {
			action.Operands = append(action.Operands, p.number(v))
		}
	}
	p.actions = append(p.actions, func() lowered.Action { return action })
	p.saving += batchCost + 1
}

// addAssignment adds a line to the batch, if all that it does is to copy one place to another.
func (p *planner) addAssignment(ln *listing.Line) bool {
	target, source := p.sides(ln)
	to, from := p.accessOf(target), p.accessOf(source)
	if to == nil || from == nil || types.IsInterface(to.typ) != types.IsInterface(from.typ) {
		return false
	}
	p.catchUp()
	p.addMove(to, from)
	p.replaced = append(p.replaced, ln)
	p.saving += to.cost + from.cost + integerCopyCost
	if !has(to.typ, types.IsInteger|types.IsBoolean) {
		p.saving += otherCopyCost - integerCopyCost
	}
	return true
}

// sides returns the two sides of an assignment in any of the forms that store writes, or else nothing.
func (p *planner) sides(ln *listing.Line) (target, source string) {
	if ln.If.Test != "" {
		return "", ""
	}
	words := strings.SplitN(ln.Text, " ", 6)
	name, operand, _ := strings.Cut(ln.Text, "(")
	switch {
	case name == "Raise" || name == "Drop":
		return strings.TrimSuffix(operand, ")"), p.boolean(name == "Raise").code
	case len(words) < 3 || words[1] != "=":
	case len(words) == 3:
		return words[0], words[2]
	case len(words) == 5 && words[3] == "+" && p.isIntegerZero(words[4]):
		return words[0], words[2]
	case len(words) == 5 && words[3] == "+" && p.isIntegerZero(words[2]):
		return words[0], words[4]
	}
	return "", ""
}

func (p *planner) isIntegerZero(name string) bool {
	v, ok := p.declared[name]
	if !ok || !has(v.typ, types.IsInteger) {
		return false
	}
	n, isConstant := p.integerValue(v)
	return isConstant && n == 0 || name == p.globals[zeroKey(p.typeID(v.typ))]
}

func (p *planner) addMove(to, from *access) {
	p.actions = append(p.actions, func() lowered.Action { return lowered.Action{To: p.route(to), From: p.route(from)} })
}

// loadOperands has the batch fetch the operands of a test or of arithmetic, if that makes it worth having.
func (p *planner) loadOperands(ln *listing.Line) {
	text, first := &ln.If.Test, 0
	if *text == "" {
		text, first = &ln.Text, 2
	}
	words := strings.Split(*text, " ")
	if first > 0 && (len(words) < 3 || !strings.HasSuffix(words[1], "=") || strings.ContainsAny(*text, ",:{\n")) {
		return
	}
	if slices.ContainsFunc(words[first:], p.mayDependOnPassed) {
		p.endBatch()
	}
	saving, loads := p.saving, make([]*access, len(words))
	for i := first; i < len(words); i += 2 {
		loads[i] = p.loadable(words[i])
		if loads[i] != nil {
			saving += loads[i].cost - loadCost
		}
	}
	if saving <= batchCost {
		return
	}
	for i, from := range loads {
		if from != nil {
			words[i] = p.load(from).code
		}
	}
	*text = strings.Join(words, " ")
	p.saving = saving
}

// loadable returns an operand that is a part of something, if a copy of it would do as well; or nil.
func (p *planner) loadable(text string) *access {
	a := p.accessOf(text)
	if a == nil || len(a.steps) == 0 || is[*types.Array](a.typ) || sizes().Sizeof(a.typ) > maxLoaded {
		return nil
	}
	return a
}

// load returns a variable to which the batch copies an operand.
func (p *planner) load(from *access) value {
	v := p.slot(from.typ)
	p.addMove(&access{root: v, typ: v.typ}, from)
	return v
}
