package book

import "strings"

// VisibleText is what the reader sees of some prose, as Claim.Text describes it.
func VisibleText(content []Inline) string {
	var words strings.Builder
	writeVisible(&words, content)
	return strings.TrimSpace(strings.ReplaceAll(words.String(), "\n", " "))
}

func writeVisible(words *strings.Builder, content []Inline) {
	for _, inline := range content {
		switch inline := inline.(type) {
		case *Text:
			words.WriteString(inline.Text)
		case *Literal:
			words.WriteString(inline.Text)
		case *Break:
			words.WriteByte(' ')
		case *Math:
			words.WriteString("$" + strings.TrimSpace(inline.TeX) + "$")
		case *ResultRef:
			words.WriteString(`$\result{` + inline.Name + "}$")
		case *FigureRef:
			words.WriteString("(figure " + inline.Name + ")")
		case *Image:
			words.WriteString("(image: " + inline.Alt + ")")
		case *Styled:
			before, after := inline.Style.marks()
			words.WriteString(before)
			writeVisible(words, inline.Content)
			words.WriteString(after)
		case *Link:
			writeVisible(words, inline.Content)
		case *Claim:
			writeVisible(words, inline.Content)
		case *Data:
			writeVisible(words, inline.Content)
		case *Given:
			writeVisible(words, inline.Content)
		case *Citation:
			words.WriteString(inline.String())
		case *Ref:
			words.WriteString("(see " + inline.Label + ")")
		case *NoteRef, *Anchor, *Checkbox: // no part of the words
		}
	}
}

// marks returns what stands for a style that changes the meaning of its text.
func (s Style) marks() (before, after string) {
	switch s {
	case Superscript:
		return "^(", ")"
	case Subscript:
		return "_(", ")"
	case Struck:
		return "~~", "~~"
	}
	return "", ""
}
