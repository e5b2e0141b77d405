package tex

import "strings"

// result reads \result[options]{name}.
func (p *parser) result(command token) Node {
	// A macro must not supply the name: a reader of the source could not tell which value is shown.
	rest := strings.TrimSpace(strings.TrimPrefix(p.source[command.span().Start:], command.text))
	written := strings.HasPrefix(rest, "{") || strings.HasPrefix(rest, "[")
	options, _ := p.rawOption()
	braced := p.peekSolid().text == "{"
	r := &Result{Name: unbraced(p.word(command)), Options: spell(options), Font: p.font}
	if !written || !braced || r.Name == "" {
		p.fail(command, `\result must be followed by a name in braces`)
	}
	p.formula.Results = append(p.formula.Results, r)
	return r
}

// unbraced takes away the braces that TeX would not show: {{q}} is q.
func unbraced(name string) string {
	for strings.HasPrefix(name, "{") && strings.HasSuffix(name, "}") {
		name = strings.TrimSpace(name[1 : len(name)-1])
	}
	return name
}
