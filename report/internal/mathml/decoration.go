package mathml

import "sync"

// An enclosure is a command that puts something round, over or under its one argument.
type enclosure struct {
	before, after string // MathML
	command       string // TeX
}

type enclosed struct {
	enclosure
	body row
}

func (e enclosed) mathML(w *writer) {
	w.write(e.before)
	e.body.mathML(w)
	w.write(e.after)
}

func (e enclosed) tex(w *texWriter) { w.command(e.command, e.body) }

var enclosures = sync.OnceValue(func() map[string]enclosure {
	all := map[string]enclosure{}
	mark := func(name, element, attribute, character, stretchy string) {
		all[name] = enclosure{
			before:  "<" + element + " " + attribute + `="true">`,
			after:   `<mo lspace="0" rspace="0" stretchy="` + stretchy + `">` + character + "</mo></" + element + ">",
			command: name,
		}
	}
	for name, character := range map[string]string{
		`\hat`: "ˆ", `\check`: "ˇ", `\tilde`: "˜", `\acute`: "´", `\grave`: "`", `\dot`: "˙", `\ddot`: "¨",
		`\breve`: "˘", `\bar`: "¯", `\mathring`: "˚",
	} {
		mark(name, "mover", "accent", character, "false")
	}
	for name, character := range map[string]string{
		`\widehat`: "\u0302", `\overrightarrow`: "→", `\overleftarrow`: "←", `\overleftrightarrow`: "↔", `\overbrace`: "⏞",
	} {
		mark(name, "mover", "accent", character, "true")
	}
	for name, character := range map[string]string{
		`\underrightarrow`: "→", `\underleftarrow`: "←", `\underleftrightarrow`: "↔", `\underbrace`: "⏟",
	} {
		mark(name, "munder", "accentunder", character, "true")
	}
	for name, characters := range map[string]string{`\vec`: "→", `\dddot`: "…"} {
		all[name] = enclosure{before: `<mover accent="true">`, after: `<mtext class="tex-mark">` + characters + "</mtext></mover>", command: name}
	}
	// MathML Core has no menclose, so the style sheet draws these.
	for name, command := range map[string]string{
		`\overline`: `\overline`, `\underline`: `\underline`, `\cancel`: `\recountcancel`,
		`\bcancel`: `\recountbcancel`, `\xcancel`: `\recountxcancel`, `\sout`: `\recountsout`,
	} {
		all[name] = enclosure{before: `<mrow class="tex-` + name[1:] + `">`, after: "</mrow>", command: command}
	}
	// Chromium does not stretch a tilde.
	all[`\widetilde`] = enclosure{before: `<mrow class="tex-widetilde">`, after: `<mspace class="tex-wave"></mspace></mrow>`, command: `\widetilde`}
	all[`\phantom`] = enclosure{before: "<mphantom>", after: "</mphantom>", command: `\phantom`}
	all[`\hphantom`] = enclosure{before: `<mpadded height="0" depth="0"><mphantom>`, after: "</mphantom></mpadded>", command: `\hphantom`}
	all[`\vphantom`] = enclosure{before: `<mpadded width="0"><mphantom>`, after: "</mphantom></mpadded>", command: `\vphantom`}
	all[`\smash`] = enclosure{before: `<mpadded height="0" depth="0">`, after: "</mpadded>", command: `\smash`}
	for _, lap := range []string{"llap", "clap", "rlap"} {
		all[`\math`+lap] = enclosure{before: `<mpadded width="0"><mrow class="tex-` + lap + `">`, after: "</mrow></mpadded>", command: `\recount` + lap}
	}
	return all
})

func (v *vocabulary) addDecorations() {
	v.add(`\boxed`, func(p *parser, t token) atom { return atom{node: boxed{p.argument(t)}} })
	for name, e := range enclosures() {
		v.add(name, func(p *parser, t token) atom {
			switch name {
			case `\overbrace`, `\underbrace`:
				return atom{enclosed{e, p.costly(t)}, operator, alwaysLimits}
			case `\smash`:
				p.rawOption()
			}
			return atom{node: row{{node: enclosed{e, p.costly(t)}}}}
		})
	}
	for name, arrow := range map[string]string{
		`\xrightarrow`: "→", `\xleftarrow`: "←", `\xleftrightarrow`: "↔", `\xRightarrow`: "⇒", `\xLeftarrow`: "⇐",
		`\xLeftrightarrow`: "⇔", `\xmapsto`: "↦", `\xhookrightarrow`: "↪", `\xtwoheadrightarrow`: "↠", `\xlongequal`: "=",
	} {
		v.add(name, func(p *parser, t token) atom {
			depth := p.descend(t, costlyLevels)
			a := longArrow{arrow: p.words.symbols[arrow], under: p.option(t)}
			a.over, p.depth = p.argument(t), depth
			return atom{node: a, class: relation}
		})
	}
}

// A boxed is in display style wherever it stands, as in LaTeX.
type boxed struct{ body row }

func (b boxed) mathML(w *writer) {
	w.write(`<mstyle class="tex-boxed" displaystyle="true" scriptlevel="0">`)
	w.in(displayStyle, b.body)
	w.write("</mstyle>")
}

func (b boxed) tex(w *texWriter) { w.command(`\boxed`, b.body) }

// A longArrow grows to fit what is written along it.
type longArrow struct {
	arrow       *symbol
	over, under row
}

func (a longArrow) mathML(w *writer) {
	w.write(`<mrow class="tex-arrow"><munderover>`)
	w.leaf("mo", ` lspace="0" rspace="0" stretchy="true"`, a.arrow.text)
	for _, label := range [...]row{a.under, a.over} {
		w.write(`<mrow class="tex-along">`)
		w.in(w.style.script(), label)
		w.write("</mrow>")
	}
	w.write("</munderover></mrow>")
}

func (a longArrow) tex(w *texWriter) {
	switch a.arrow.text {
	case "→":
		w.write(`\xrightarrow`)
	case "←":
		w.write(`\xleftarrow`)
	default:
		w.write(`\mathrel{\mathop{`, a.arrow.spelling, `\kern0pt}\limits`)
		w.command("_", a.under)
		w.command("^", a.over)
		w.write("}")
		return
	}
	w.option(a.under)
	w.command("", a.over)
}
