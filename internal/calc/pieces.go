package calc

import (
	"slices"
	"strings"

	"github.com/recount/recount/internal/strs"
)

// What cannot be read as a whole may still have pieces that can.

// CutLabel returns what follows the label and the = that a line such as "v = (1, 2)" starts with, or else the line.
func CutLabel(line string) string {
	if !strings.Contains(line, "=") {
		return line
	}
	p := &parser{line: line, tokens: lex(line)}
	_, labelled := p.label()
	if labelled && p.sees("=") {
		return line[p.ahead(1).start:]
	}
	return line
}

// Sides cuts a line at the relations that stand outside brackets. It has one side more than relations.
func Sides(line string) (sides []string, relations []Relation) {
	p := &parser{line: line, tokens: lex(line)}
	isSign := func(t token) bool { return t.kind == signToken && isRelation(t) }
	start := 0
	for i := p.find(0, isSign); isSign(p.tokens[i]); i = p.find(i+1, isSign) {
		sides = append(sides, line[start:p.tokens[i].start])
		relations = append(relations, Relation(p.tokens[i].text))
		start = p.tokens[i].end
	}
	return append(sides, line[start:]), relations
}

// FalseLink returns the first link of a line that is false though it has no unknown, or nil.
// It passes over whatever it cannot read, and over a line whose links need not all hold.
func FalseLink(line string, env *Env) *Falsehood {
	isQualified := func(t token) bool {
		return strs.Among(connectiveOf(t), "∨ ⇒ ⇔") || strs.Among(t.word(), "mod modulo if")
	}
	if slices.ContainsFunc(lex(line), isQualified) {
		return nil
	}
	sides, relations := Sides(line)
	for i, relation := range relations {
		link, err := Parse(sides[i]+string(relation)+sides[i+1], Options{})
		if err != nil {
			continue
		}
		if falsehood, _ := link.Refute(env); falsehood != nil {
			return falsehood
		}
	}
	return nil
}

// IsLetter reports whether a line is one name and no more, such as n or x₁.
func IsLetter(line string) bool {
	e, err := parse(line, Options{}, (*parser).primary)
	return err == nil && e.op == nameOp
}
