package tex

import "strings"

// result reads \result[options]{name}.
func (p *parser) result(command token) Node {
	// A macro must not supply the name: a reader of the source could not tell which value is shown.
	rest := strings.TrimSpace(strings.TrimPrefix(p.source[command.Start:], command.text))
	written := strings.HasPrefix(rest, "{") || strings.HasPrefix(rest, "[")
	options, _ := p.rawOption()
	braced := p.peekSolid().text == "{"
	r := &Result{Name: unbraced(p.word(command)), Options: splitOptions(options)}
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

// splitOptions parts options at commas and blanks, but for blanks beside an equals sign.
func splitOptions(tokens []token) []Option {
	var options []Option
	open := false    // the last option can take more
	inValue := false // and has had its equals sign
	for i, t := range tokens {
		besideEquals := i > 0 && tokens[i-1].text == "=" || i+1 < len(tokens) && tokens[i+1].text == "="
		if t.text == " " && besideEquals {
			continue
		}
		if t.text == " " || t.text == "," {
			open = false
			continue
		}
		if !open {
			options = append(options, Option{Span: t.Span})
			open = true
			inValue = false
		}
		option := &options[len(options)-1]
		option.Span = option.union(t.Span)
		switch {
		case inValue:
			option.Value += t.text
		case t.text == "=":
			inValue = true
		default:
			option.Key += t.text
		}
	}
	return options
}
