package linear

import (
	"slices"
	"strings"
	"sync"

	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/internal/tex"
)

// A printer is the tex.Visitor that gathers a formula's runs.
type printer struct {
	reader Reader
	level  Level
	slants bool // otherwise no run is italic
	text   []byte
	runs   []Run // without their texts until the end
	starts []int // of each run in text
}

func (p *printer) write(text string, italic bool) {
	if text == "" {
		return
	}
	italic = italic && p.slants
	if n := len(p.runs); n == 0 || p.runs[n-1].Level != p.level || p.runs[n-1].Italic != italic {
		p.runs = append(p.runs, Run{Level: p.level, Italic: italic})
		p.starts = append(p.starts, len(p.text))
	}
	p.text = append(p.text, text...)
}

// printers keeps their buffers for the next formula.
var printers = sync.Pool{New: func() any { return new(printer) }}

// print returns a formula's runs, which last until the printer is used again.
func (p *printer) print(r Reader, f *tex.Formula, slants bool) []Run {
	*p = printer{reader: r, slants: slants, text: p.text[:0], starts: p.starts[:0], runs: p.runs[:0]}
	p.row(f.Body)
	text := string(p.text)
	for i, start := range slices.Backward(p.starts) {
		p.runs[i].Text = text[start:]
		text = text[:start]
	}
	return p.runs
}

func (p *printer) say(text string) { p.write(text, false) }

// gap writes one blank, where there is none already. A script has no room for any.
func (p *printer) gap() {
	if n := len(p.text); n > 0 && p.level == OnLine && p.text[n-1] != ' ' {
		p.say(" ")
	}
}

// row parts operators from their operands, as TeX does.
func (p *printer) row(row tex.Row) {
	previous := tex.Opening
	for i, node := range row {
		class := tex.ClassOf(node)
		afterOperand := previous == tex.Ordinary || previous == tex.Closing || previous == tex.Inner
		if class == tex.Binary && !afterOperand { // a sign, as in −1
			class = tex.Opening
		}
		infix := class == tex.Binary || class == tex.Relation
		digitsMeet := i > 0 && isNumber(row[i-1]) && isFraction(node)
		besideName := previous == tex.Operator && class != tex.Opening || class == tex.Operator && afterOperand
		if infix || digitsMeet || besideName {
			p.gap()
		}
		if isFraction(node) && i+1 < len(row) && isOperand(row[i+1]) {
			p.bracket("(", tex.Row{node}, ")")
		} else {
			tex.Visit(node, p)
		}
		inNumber := i > 0 && isNumber(row[i-1]) && isThousands(row[i+1:])
		if infix || class == tex.Punctuation && !inNumber && i+1 < len(row) {
			p.gap()
		}
		if class != tex.Spacing {
			previous = class
		}
	}
}

func isNumber(node tex.Node) bool {
	symbol, ok := node.(*tex.Symbol)
	return ok && symbol.Kind == tex.Number
}

func isThousands(rest tex.Row) bool {
	return len(rest) > 0 && isNumber(rest[0]) && len(rest[0].(*tex.Symbol).Text) == 3
}

func isFraction(node tex.Node) bool {
	fraction, ok := node.(*tex.Fraction)
	return ok && fraction.IsQuotient()
}

func isOperand(node tex.Node) bool {
	class := tex.ClassOf(node)
	return class == tex.Ordinary || class == tex.Opening || class == tex.Inner || class == tex.Operator
}

func (p *printer) bracket(left string, row tex.Row, right string) {
	p.say(left)
	p.row(row)
	p.say(right)
}

// operand brackets a row unless it is one symbol, with any scripts, or is bracketed already.
func (p *printer) operand(row tex.Row) {
	if len(row) == 1 {
		switch n := row[0].(type) {
		case *tex.Group:
			p.operand(n.Body)
			return
		case *tex.Symbol, *tex.Scripts, *tex.Fenced, *tex.Text, *tex.Root, *tex.Enclosed:
			p.row(row)
			return
		}
	}
	p.bracket("(", row, ")")
}

// script raises or lowers a row. There is no second level, so a script's own script is spelt with ^ or _.
func (p *printer) script(level Level, row tex.Row) {
	switch {
	case len(row) == 0:
	case !slices.ContainsFunc(row, needsRaising):
		for _, node := range row {
			p.say(strings.ReplaceAll(node.(*tex.Symbol).Text, "∘", "°"))
		}
	case p.level != OnLine:
		p.say(map[Level]string{Raised: "^", Lowered: "_"}[level])
		p.operand(row)
	default:
		p.level = level
		p.row(row)
		p.level = OnLine
	}
}

// needsRaising is false of primes and the sign for degrees, which stand high as they are.
func needsRaising(node tex.Node) bool {
	symbol, ok := node.(*tex.Symbol)
	return !ok || !strings.ContainsAny(symbol.Text, "′″‴∘")
}

func isSymbol(node tex.Node) bool {
	_, ok := node.(*tex.Symbol)
	return ok
}

func (p *printer) Symbol(n *tex.Symbol) {
	if n == nil {
		return
	}
	p.write(n.Text, n.Kind == tex.Letter && n.Font == tex.Usual && !n.Upright)
}

func (p *printer) Scripts(n *tex.Scripts) {
	if isFraction(n.Base) {
		p.bracket("(", tex.Row{n.Base}, ")")
	} else {
		tex.Visit(n.Base, p)
	}
	p.script(Lowered, n.Sub)
	p.script(Raised, n.Sup)
}

func (p *printer) Stack(n *tex.Stack) {
	p.row(n.Base)
	if n.Under {
		p.script(Lowered, n.Mark)
	} else {
		p.script(Raised, n.Mark)
	}
}

func (p *printer) Fraction(n *tex.Fraction) {
	if n.IsQuotient() {
		p.operand(n.Over)
		p.say("/")
		p.operand(n.Under)
		return
	}
	if n.IsBinomial() {
		p.say("C")
	}
	p.Symbol(n.Left)
	p.row(n.Over)
	p.say(", ")
	p.row(n.Under)
	p.Symbol(n.Right)
}

func (p *printer) Root(n *tex.Root) {
	p.script(Raised, n.Index)
	p.say("√")
	p.operand(n.Body)
}

func (p *printer) Fenced(n *tex.Fenced) {
	for i, bracket := range n.Brackets {
		p.Symbol(bracket)
		if i < len(n.Parts) {
			p.row(n.Parts[i])
		}
	}
}

// Enclosed puts an accent on one symbol, and names any other enclosure.
func (p *printer) Enclosed(n *tex.Enclosed) {
	name := strings.TrimPrefix(n.Command, `\`)
	accent := map[string]string{
		"hat": "\u0302", "widehat": "\u0302", "tilde": "\u0303", "widetilde": "\u0303", "bar": "\u0304",
		"overline": "\u0304", "dot": "\u0307", "ddot": "\u0308", "check": "\u030c", "vec": "\u20d7",
	}[name]
	switch {
	case strings.Contains(name, "phantom"):
	case accent != "" && len(n.Body) == 1 && isSymbol(n.Body[0]):
		p.row(n.Body)
		p.text = append(p.text, accent...)
	case strings.Contains(name, "brace"), strings.HasSuffix(name, "lap"), name == "smash", name == "underline":
		p.row(n.Body)
	default:
		p.bracket(name+"(", n.Body, ")")
	}
}

func (p *printer) Arrow(n *tex.Arrow) {
	p.Symbol(n.Sign)
	p.script(Lowered, n.Under)
	p.script(Raised, n.Over)
}

func (p *printer) Modulus(n *tex.Modulus) {
	p.gap()
	p.bracket("(mod ", n.Body, ")")
}

func (p *printer) Table(n *tex.Table) {
	p.Symbol(n.Left)
	for i, line := range n.Lines {
		if i > 0 {
			p.say("; ")
		}
		p.row(line.Before)
		for j, cell := range line.Cells {
			if j > 0 {
				p.gap()
			}
			p.row(cell.Body)
		}
	}
	p.Symbol(n.Right)
}

func (p *printer) Reference(n *tex.Reference) {
	switch {
	case n.Target == nil:
		p.say(n.Label)
	case n.Brackets:
		p.bracket("(", n.Target.Tag, ")")
	default:
		p.row(n.Target.Tag)
	}
}

func (p *printer) Result(n *tex.Result) {
	format, _ := numeral.Parse(n.Options) // a bad one is reported with the formula
	if p.reader.Value != nil {
		if v, ok := p.reader.Value(n.Name); ok {
			p.say(format.Text(v))
			return
		}
	}
	p.say("[no value: " + n.Name + "]")
}

func (p *printer) Space(n *tex.Space) {
	if n.Ems > 0 {
		p.gap()
	}
}

func (p *printer) Group(n *tex.Group)   { p.row(n.Body) }
func (p *printer) Boxed(n *tex.Boxed)   { p.row(n.Body) }
func (p *printer) Text(n *tex.Text)     { p.say(n.Text) }
func (p *printer) Choice(n *tex.Choice) { p.row(n.Rows[tex.TextStyle]) }

func (*printer) Rule(*tex.Rule)                 {}
func (*printer) StyleSwitch(*tex.StyleSwitch)   {}
func (*printer) SizeSwitch(*tex.SizeSwitch)     {}
func (*printer) ColourSwitch(*tex.ColourSwitch) {}
