package tex

import "strings"

// Enclosures lists the commands that an Enclosed can have.
func Enclosures() []string {
	return strings.Fields(`\hat \check \tilde \acute \grave \dot \ddot \dddot \breve \bar \mathring \vec
		\widehat \widetilde \overline \overbrace \overrightarrow \overleftarrow \overleftrightarrow
		\underline \underbrace \underrightarrow \underleftarrow \underleftrightarrow
		\cancel \bcancel \xcancel \sout
		\phantom \hphantom \vphantom \smash \mathllap \mathclap \mathrlap`)
}

func (v *vocabulary) addDecorations() {
	for _, name := range Enclosures() {
		v.add(name, (*parser).enclosed)
	}
	v.add(`\boxed`, func(p *parser, t token) Node { return &Boxed{Command: t.text, Framed: true, Body: p.argument(t)} })
	v.add(`\fbox \framebox \colorbox \fcolorbox`, (*parser).textBox)
	v.add(`\bbox`, (*parser).styledBox)
	arrows := map[string]string{
		`\xrightarrow`: "→", `\xleftarrow`: "←", `\xleftrightarrow`: "↔",
		`\xRightarrow`: "⇒", `\xLeftarrow`: "⇐", `\xLeftrightarrow`: "⇔",
		`\xmapsto`: "↦", `\xhookrightarrow`: "↪", `\xtwoheadrightarrow`: "↠", `\xlongequal`: "=",
	}
	for name, sign := range arrows {
		v.add(name, func(p *parser, t token) Node {
			p.descend(t, costlyLevels)
			a := &Arrow{Sign: p.named(sign, t)}
			a.Under = p.option(t)
			a.Over = p.argument(t)
			return a
		})
	}
}

func (p *parser) enclosed(command token) Node {
	if command.text == `\smash` {
		p.rawOption()
	}
	return &Enclosed{Command: command.text, Body: p.costly(command)}
}

// textBox reads \fbox{text}, \colorbox{fill}{text} or \fcolorbox{frame}{fill}{text}.
func (p *parser) textBox(command token) Node {
	b := &Boxed{Command: command.text, Framed: command.text != `\colorbox`}
	switch command.text {
	case `\framebox`:
		b.Command = `\fbox`
	case `\fcolorbox`:
		b.Frame = p.colour(command)
		b.Fill = p.colour(command)
	case `\colorbox`:
		b.Fill = p.colour(command)
	}
	b.Body = p.textArgument(command, 0, Row{})
	return b
}

// styledBox reads MathJax's \bbox[yellow, 5px, border: 1px solid red]{maths}. Of the CSS
// in its option it keeps the colour of the ground, and whether there is a border and of what colour.
func (p *parser) styledBox(command token) Node {
	b := &Boxed{Command: command.text}
	option, _ := p.rawOption()
	for part := range strings.SplitSeq(spell(option), ",") {
		border := strings.Contains(part, "border")
		b.Framed = b.Framed || border
		for word := range strings.FieldsSeq(strings.ReplaceAll(part, ":", " ")) {
			colour, ok := p.namedColour(word)
			if ok && border {
				b.Frame = colour
			} else if ok {
				b.Fill = colour
			}
		}
	}
	b.Body = p.argument(command)
	return b
}
