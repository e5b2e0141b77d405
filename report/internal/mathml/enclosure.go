package mathml

import (
	"strings"
	"sync"

	"github.com/recount/recount/internal/tex"
)

func (w *writer) Enclosed(e *tex.Enclosed) {
	markup := enclosures()[e.Command]
	w.write(markup.before)
	w.row(e.Body)
	w.write(markup.after)
}

// An enclosure is the markup round the body of a tex.Enclosed.
type enclosure struct{ before, after string }

var enclosures = sync.OnceValue(func() map[string]enclosure {
	all := map[string]enclosure{
		`\phantom`:  {"<mphantom>", "</mphantom>"},
		`\hphantom`: {`<mpadded height="0" depth="0"><mphantom>`, "</mphantom></mpadded>"},
		`\vphantom`: {`<mpadded width="0"><mphantom>`, "</mphantom></mpadded>"},
		`\smash`:    {`<mpadded height="0" depth="0">`, "</mpadded>"},
	}
	// marks lists commands, each followed by its character.
	add := func(marks, before, after string) {
		fields := strings.Fields(marks)
		for i := 0; i < len(fields); i += 2 {
			all[fields[i]] = enclosure{before, strings.Replace(after, "@", fields[i+1], 1)}
		}
	}
	const over = `<mover accent="true">`
	const stretchy = `<mo lspace="0" rspace="0" stretchy="true">@</mo>`
	// An accent's character stands high above its own baseline, which only some browsers allow for.
	const lowered = `<mpadded class="tex-accent" height=".25em" depth="0" voffset="-.44em">` +
		`<mo lspace="0" rspace="0" stretchy="false">@</mo></mpadded>`
	add(`\hat ˆ \check ˇ \tilde ˜ \acute ´ \dot ˙ \ddot ¨ \breve ˘ \bar ¯ \mathring ˚ \grave `+"`",
		over, lowered+"</mover>")
	add(`\overrightarrow → \overleftarrow ← \overleftrightarrow ↔ \overbrace ⏞ \widehat `+"\u0302",
		over, stretchy+"</mover>")
	add(`\underrightarrow → \underleftarrow ← \underleftrightarrow ↔ \underbrace ⏟`,
		`<munder accentunder="true">`, stretchy+"</munder>")
	add(`\vec → \dddot …`, over, `<mtext class="tex-mark">@</mtext></mover>`)

	// MathML Core has no menclose, and Chromium no wide tilde, so the style sheet draws these.
	for name := range strings.FieldsSeq("widetilde overline underline cancel bcancel xcancel sout") {
		all[`\`+name] = enclosure{`<mrow class="tex-` + name + `">`, "</mrow>"}
	}
	for lap := range strings.FieldsSeq("llap clap rlap") {
		all[`\math`+lap] = enclosure{`<mpadded width="0"><mrow class="tex-` + lap + `">`, "</mrow></mpadded>"}
	}
	return all
})
