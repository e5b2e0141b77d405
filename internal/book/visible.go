package book

import "strings"

// visibleText is what the reader sees of some prose, as Claim.Text describes it.
func visibleText(content []Inline) string {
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
		default:
			writeVisible(words, contentOf(inline))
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

func contentOf(inline Inline) []Inline {
	switch inline := inline.(type) {
	case *Styled:
		return inline.Content
	case *Link:
		return inline.Content
	case *Claim:
		return inline.Content
	case *Data:
		return inline.Content
	}
	return nil
}

// holds reports whether any inline, at any depth, passes the test.
func holds(content []Inline, test func(Inline) bool) bool {
	for _, inline := range content {
		if test(inline) || holds(contentOf(inline), test) {
			return true
		}
	}
	return false
}

func is[T Inline](inline Inline) bool {
	_, ok := inline.(T)
	return ok
}
