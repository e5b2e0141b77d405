package book

import (
	"fmt"
	"strings"
)

// dump writes a tree compactly, so that a test can state all of it.
func dump[T any](nodes []T) string {
	var parts []string
	for _, node := range nodes {
		parts = append(parts, dumpNode(node))
	}
	return strings.Join(parts, " ")
}

func dumpNode(node any) string {
	switch n := node.(type) {
	case *Paragraph:
		return "p(" + dump(n.Content) + ")"
	case *Heading:
		return fmt.Sprintf("h%d#%s(%s)", n.Level, n.ID, dump(n.Content))
	case *List:
		return "list(" + dump(n.Items) + ")"
	case []Block:
		return "item(" + dump(n) + ")"
	case *Quote:
		return "quote(" + dump(n.Body) + ")"
	case *Rule:
		return "rule"
	case *Table:
		return "table(" + dump(append([][]Cell{n.Header}, n.Rows...)) + ")"
	case []Cell:
		return "row(" + dump(n) + ")"
	case Cell:
		return "[" + dump(n) + "]"
	case *Details:
		return fmt.Sprintf("details%s[%s](%s)", flag(n.Open, "open"), dump(n.Summary), dump(n.Body))
	case *Listing:
		return fmt.Sprintf("listing:%s(%q)", n.Language, n.Text)
	case *Code:
		return fmt.Sprintf("go%s%s%s%s%s%s%s(%q)", flag(n.Hide, "hide"), flag(n.Fold, "fold"), flag(n.NoRun, "norun"),
			flag(n.Compiled, "compiled"), flag(n.Long, "long"), flag(n.Timeout > 0, n.Timeout.String()), flag(n.Broken, "broken"), n.Text)
	case *Claim:
		return fmt.Sprintf("claim:%s%s%s(%q)", n.ID, flag(n.Fenced, "output"), flag(n.Fault != "", "fault"), n.Text)
	case *Data:
		return fmt.Sprintf("data:%s(%q)", n.Name, n.Text)
	case *Math:
		return fmt.Sprintf("math%s(%s)", flag(n.Display, "display"), strings.ReplaceAll(n.TeX, "\n", "⏎"))
	case *Text:
		return fmt.Sprintf("%q", n.Text)
	case *Break:
		return "br"
	case *Styled:
		return string(n.Style) + "(" + dump(n.Content) + ")"
	case *Literal:
		return fmt.Sprintf("code(%q)", n.Text)
	case *Link:
		to := n.URL + n.Page
		if n.Chapter != nil {
			to = n.Chapter.Page
		}
		if n.Anchor != "" {
			to += "#" + n.Anchor
		}
		return "link<" + to + ">(" + dump(n.Content) + ")"
	case *Image:
		return fmt.Sprintf("image<%s>(%q)", n.File, n.Alt)
	case *NoteRef:
		return fmt.Sprintf("note%d(%s)", n.Note.Number, dump(n.Note.Body))
	case *ResultRef:
		if n.Rounded {
			return fmt.Sprintf("result:%s/%d", n.Name, n.Places)
		}
		return "result:" + n.Name
	case *FigureRef:
		return "figure:" + n.Name
	}
	panic(fmt.Sprintf("a %T is no part of a finished tree", node))
}

func flag(on bool, name string) string {
	if on {
		return "+" + name
	}
	return ""
}

// dumpBook writes all that was read, a line for each top-level block and each problem.
func dumpBook(b *Book) string {
	var out strings.Builder
	for _, part := range b.Parts {
		if part.Title != "" {
			fmt.Fprintf(&out, "part %q\n", part.Title)
		}
		for _, chapter := range part.Chapters {
			fmt.Fprintf(&out, "%s %s %q", chapter.File, chapter.Page, chapter.Title)
			for _, used := range chapter.Uses {
				out.WriteString(" uses:" + used.File)
			}
			out.WriteString("\n")
			for _, block := range chapter.Body {
				out.WriteString("  " + dumpNode(block) + "\n")
			}
		}
	}
	return out.String() + dumpProblems(b)
}

func dumpProblems(b *Book) string {
	var out strings.Builder
	for _, p := range b.Problems {
		fmt.Fprintln(&out, p)
	}
	return out.String()
}
