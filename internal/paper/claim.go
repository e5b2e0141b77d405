package paper

import (
	"maps"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/attribute"
	"github.com/recount/recount/internal/book/markdown"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/tex"
	"github.com/recount/recount/verify/result"
)

// Chapter returns a chapter that holds one claim of the paper and nothing else, about the result of that name in
// another chapter, whose sources and units it has. It is nil if the problems keep the claim from being made.
//
// So that a claim means in a paper just what it does in a chapter, it is put into Markdown and read as that:
//
//	\recountclaim[tol=0.01, unit=kg]{mass}{about $4.2$\,kg}
//	[about $4.2$ kg]{claim=paper of="mass" tol="0.01" unit="kg"}
func (p *Paper) Chapter(use *Use, about *book.Chapter, name string) (*book.Chapter, []result.Problem) {
	macros := map[string]string{"num": "#1", "SI": "#1 #2", "qty": "#1 #2"} // siunitx's
	maps.Copy(macros, p.macros)
	words, fault := asMarkdown(use.text, macros)
	if fault != nil {
		return nil, []result.Problem{use.Pos.Errorf("claim %q: %s", use.Name, fault.Message)}
	}
	attributes := asAttributes(use.Options)
	if use.NeedsResult() {
		attributes = " of=" + quoted(name) + attributes
	}
	const id = "paper"
	file := source.New(use.Pos.File, "Here "+use.before+"["+words+"]{claim="+id+attributes+"}"+use.after+"\n")
	chapter := &book.Chapter{File: file.Name, Text: file.Text, Sources: about.Sources, Units: about.Units}
	markdown.Parse(file, chapter, markdown.Options{}).ReadMaths(macros)

	var problems []result.Problem
	for _, problem := range file.Problems() {
		message := strings.Replace(problem.Message, `claim "`+id+`"`, "claim "+quoted(use.Name), 1)
		problems = append(problems, use.Pos.Problem(problem.Severity, message))
	}
	if len(chapter.Claims) != 1 {
		return nil, append(problems, use.Pos.Errorf("claim %q: its text or its options cannot be read", use.Name))
	}
	chapter.Claims[0].ID = use.Name
	chapter.Claims[0].Pos = use.Pos
	return chapter, problems
}

// NeedsResult reports whether a claim is settled by a result, and not by arithmetic alone or by nothing.
func (use *Use) NeedsResult() bool {
	attributes, _ := attribute.Parse(asAttributes(use.Options))
	return !attributes.Has("unchecked") && !attributes.Has("arithmetic")
}

// asMarkdown spells what some LaTeX prints. Text with no dollars that
// only mathematics could print, such as 2^{10}, must stand in a formula.
func asMarkdown(text string, macros map[string]string) (string, *tex.Fault) {
	wrapped := `\text{` + text + "}"
	f := tex.NewSheet(macros).Parse(wrapped, false)
	if f.Fault != nil {
		return "", f.Fault
	}
	var out strings.Builder
	var mathematical, scripted bool
	tex.Walk(f.Body, func(node tex.Node) bool {
		written := wrapped[node.Pos().Start:node.Pos().End]
		switch n := node.(type) {
		case *tex.Text:
			scripted = scripted || hasScripts(n.Text, written)
			out.WriteString(escaped(n.Text))
		case *tex.Space:
			out.WriteString(blank(n.Ems))
		default:
			if group, ok := n.(*tex.Group); ok && group.Command == `\text` {
				return true
			}
			formula, delimited := undelimited(written)
			mathematical = mathematical || !delimited
			if strings.HasPrefix(formula, "^") {
				formula = "{" + formula + "}" // or the dollars of 10$^3$ would be taken for money
			}
			out.WriteString("$" + formula + "$")
		}
		return false
	})
	hasFormula := strings.Contains(text, "$") || strings.Contains(text, `\(`)
	switch {
	case scripted && hasFormula:
		return "", &tex.Fault{Message: "a ^ or _ stands outside its formulas; put dollars round it"}
	case scripted, mathematical && !hasFormula:
		return "$" + text + "$", nil
	}
	return strings.TrimSpace(out.String()), nil
}

// hasScripts reports whether a ^ or _ that some LaTeX shows as text was not asked for as such. It may be in a macro.
func hasScripts(shown, written string) bool {
	marks := strings.Count(shown, "^") + strings.Count(shown, "_")
	for _, command := range []string{`\_`, `\textunderscore`, `\textasciicircum`} {
		marks -= strings.Count(written, command)
	}
	return marks > 0
}

// undelimited takes the dollars, or \( and \), from round a formula.
func undelimited(written string) (formula string, delimited bool) {
	for _, pair := range [][2]string{{"$", "$"}, {`\(`, `\)`}, {`\text{$`, "$}"}, {`\text{\(`, `\)}`}} {
		if rest, ok := strings.CutPrefix(written, pair[0]); ok {
			return strings.TrimSpace(strings.TrimSuffix(rest, pair[1])), true
		}
	}
	return written, false
}

func blank(ems float64) string {
	const thin = 0.2
	switch {
	case ems <= 0:
		return ""
	case ems < thin:
		return "\u202f" // as between groups of digits
	}
	return " "
}

// escaped keeps Markdown from obeying any of some text.
func escaped(text string) string {
	var out strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\`*_{}[]<>$&~^@!|", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

// asAttributes spells options, parted by commas or blanks, as the attributes of a span, each after a blank.
// A value that holds either is in braces or in double quotes.
func asAttributes(options string) string {
	var out strings.Builder
	for rest := strings.Trim(options, ", "); rest != ""; rest = strings.TrimLeft(rest, ", ") {
		end := strings.IndexAny(rest+",", "=, ")
		out.WriteString(" " + rest[:end])
		after, valued := strings.CutPrefix(strings.TrimLeft(rest[end:], " "), "=")
		rest = rest[end:]
		if valued {
			var value string
			value, rest = cutValue(strings.TrimLeft(after, " "))
			out.WriteString("=" + quoted(strings.ReplaceAll(value, `\%`, percentIn(value))))
		}
	}
	return out.String()
}

// percentIn returns how a per cent sign is spelt in a value: as LaTeX has it only if the value is a formula.
func percentIn(value string) string {
	if strings.Contains(value, "$") {
		return `\%`
	}
	return "%"
}

func cutValue(s string) (value, rest string) {
	if inside, ok := strings.CutPrefix(s, `"`); ok {
		value, rest, _ = strings.Cut(inside, `"`)
		return value, rest
	}
	end := len(s)
	depth := 0
	for i := 0; i < end; i++ {
		switch {
		case s[i] == '\\':
			i++
		case s[i] == '{':
			depth++
		case s[i] == '}':
			depth--
		case depth == 0 && (s[i] == ',' || s[i] == ' '):
			end = i
		}
	}
	value = s[:end]
	if strings.HasPrefix(value, "{") && strings.HasSuffix(value, "}") {
		value = value[1 : len(value)-1]
	}
	return value, s[end:]
}

func quoted(value string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`
}
