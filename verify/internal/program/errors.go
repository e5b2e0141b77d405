package program

import (
	"cmp"
	"go/types"
	"slices"
	"strings"

	"github.com/recount/recount/internal/nearest"
	"github.com/recount/recount/internal/strs"
	"github.com/recount/recount/verify/internal/allowlist"
)

// generated matches what a message says of generated code: the suffix of a name, or a position.
var generated = strs.Pattern(reserved + `\d+| at \d+:\d+`)

// assignErrors gives each type error to its piece, leaving out those that only follow from another fault.
func (c *checked) assignErrors() {
	var last *piece
	for _, err := range c.errors {
		p, offset := c.origin(err.Pos)
		message := generated().ReplaceAllString(err.Msg, "")
		missing, undefined := strings.CutPrefix(message, "undefined: ")
		switch {
		case strings.HasPrefix(message, "\t"): // the other place that the last error speaks of
			if p != nil && last != nil {
				p.needs = append(p.needs, last)
				last.faults[len(last.faults)-1].Message += " (see " + p.block.lineOf(offset, last.block) + ")"
			}
			continue
		case p == nil && err.Soft: // an import that proved unused
		case p == nil && strings.HasPrefix(message, "could not import") && c.lacksAny():
		case p == nil:
			for _, b := range c.blocks {
				b.pieces[0].fail(0, "%s", message)
			}
		case p.clashes:
		case missing == untyped:
			p.faultElsewhere = true
			p.untyped = true
		case undefined:
			c.explainUndefined(p, offset, missing)
		default:
			p.fail(offset, "%s", strings.Join(strings.Fields(message), " ")+fieldsOfNB(message))
			last = p
			continue
		}
		last = nil
	}
	for p := range c.pieces() {
		if p.untyped && !c.anyFault() {
			p.fail(p.start, "the type of %s cannot be worked out here: write it in the declaration", p.name)
		}
	}
}

// fieldsOfNB lists the fields of the type of nb in which a message says that one is unknown.
func fieldsOfNB(message string) string {
	_, name, _ := strings.Cut(message, " in struct literal of type nb.")
	nb, err := allowlist.Importer().Import(allowlist.NB)
	if err != nil || nb.Scope().Lookup(name) == nil || !strings.HasPrefix(message, "unknown field") {
		return ""
	}
	var names []string
	for field := range nb.Scope().Lookup(name).Type().Underlying().(*types.Struct).Fields() {
		names = append(names, field.Name())
	}
	return " (it has " + strings.Join(names, ", ") + ")"
}

func (s *scope) anyFault() bool {
	for p := range s.pieces() {
		if len(p.faults) > 0 {
			return true
		}
	}
	return false
}

// notOffered are the names of packages that people reach for.
var notOffered = []string{"os", "net", "http", "exec", "syscall", "unsafe", "reflect", "runtime", "log", "filepath"}

func (c *checked) explainUndefined(p *piece, offset int, name string) {
	isGenerated := func(name string) bool { return strings.Contains(name, reserved) }
	known := slices.DeleteFunc(c.pkg.Scope().Names(), isGenerated)
	imports := func(t lexeme) bool { return t.text == name || strings.HasSuffix(t.text, name+`"`) }
	hint := ""
	p.faultHidesNames = true
	for other := range c.pieces() {
		refusedImport := other.kind == importing && len(other.faults) > 0 && slices.ContainsFunc(other.tokens, imports)
		if refusedImport || other.unparsed && slices.Contains(slices.Collect(other.mentions()), name) {
			p.faultElsewhere = true
			p.needs = append(p.needs, other)
			return
		}
		for _, v := range other.variables() {
			known = append(known, v.name.Name)
			declaredAt := func() string { return other.block.lineOf(v.origin().start, p.block) }
			switch {
			case v.name.Name != name:
			case p.kind == declaration:
				hint = " (functions see only variables declared with var; " + declaredAt() + " uses :=)"
			default:
				hint = " (it is not declared until " + declaredAt() + ")"
			}
		}
	}
	if pkg, member, ok := strings.Cut(name, "."); ok && c.imports[pkg] != "" {
		if imported, err := c.importer().Import(c.imports[pkg]); err == nil {
			hint = nearest.Hint(member, imported.Scope().Names())
		}
	} else if slices.Contains(notOffered, name) {
		hint = " (that package is not offered to snippets)"
	} else if hint == "" {
		hint = cmp.Or(c.importHint(name), nearest.Hint(name, known))
	}
	p.fail(offset, "undefined: %s%s", name, hint)
}
