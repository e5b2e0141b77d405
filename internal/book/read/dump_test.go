package read

import (
	"fmt"
	"strings"

	"github.com/recount/recount/internal/book"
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
	case *book.Paragraph:
		return "p(" + dump(n.Content) + ")"
	case *book.Heading:
		return fmt.Sprintf("h%d#%s(%s)", n.Level, n.ID, dump(n.Content))
	case *book.List:
		return "list" + flag(n.Counting != book.Digits, n.Counting.Name(n.Start)) + "(" + dump(n.Items) + ")"
	case []book.Block:
		return "item(" + dump(n) + ")"
	case *book.Quote:
		return "quote(" + dump(n.Body) + ")"
	case *book.Rule:
		return "rule"
	case *book.Table:
		rows := dump(append([][]book.Cell{n.Header}, n.Rows...))
		caption := flag(n.Caption != nil, "caption("+dump(n.Caption)+")")
		return "table" + flag(n.Label != "", n.Label) + "(" + rows + ")" + caption + dumpAttributes(n.Claim)
	case []book.Cell:
		return "row(" + dump(n) + ")"
	case book.Cell:
		return "[" + dump(n.Content) + "]" + dumpAttributes(n.Claim)
	case *book.Details:
		return fmt.Sprintf("details%s[%s](%s)", flag(n.Open, "open"), dump(n.Summary), dump(n.Body))
	case *book.Listing:
		return fmt.Sprintf("listing:%s(%q)", n.Language, n.Text)
	case *book.Code:
		shown := flag(n.Hide, "hide") + flag(n.Fold, "fold") + flag(n.NoRun, "norun")
		run := flag(n.Compiled, "compiled") + flag(n.Long, "long") + flag(n.Timeout > 0, n.Timeout.String())
		return fmt.Sprintf("go%s%s%s(%q)", shown, run, flag(n.Broken, "broken"), n.Text)
	case *book.Claim:
		return fmt.Sprintf("claim:%s%s%s(%q)", n.ID, flag(n.Fenced, "output"), flag(n.Fault != "", "fault"), n.Text)
	case *book.Data:
		return fmt.Sprintf("data:%s(%q)", n.Name, n.Text)
	case *book.Math:
		return fmt.Sprintf("math%s%s(%s)",
			flag(n.Display, "display"), flag(n.Label != "", n.Label), strings.ReplaceAll(n.TeX, "\n", "⏎"))
	case *book.Text:
		return fmt.Sprintf("%q", n.Text)
	case *book.Break:
		return "br"
	case *book.Styled:
		return string(n.Style) + "(" + dump(n.Content) + ")"
	case *book.Literal:
		return fmt.Sprintf("code(%q)", n.Text)
	case *book.Link:
		to := n.URL + n.Page
		if n.Chapter != nil {
			to = n.Chapter.Page
		}
		if n.Anchor != "" {
			to += "#" + n.Anchor
		}
		return "link<" + to + ">(" + dump(n.Content) + ")"
	case *book.Image:
		return fmt.Sprintf("image<%s>%s(%q)", n.File, flag(n.Width != book.Width{}, fmt.Sprint(n.Width)), n.Alt)
	case *book.NoteRef:
		return fmt.Sprintf("note%d(%s)", n.Note.Number, dump(n.Note.Body))
	case *book.ResultRef:
		return "result:" + n.Name + flag(n.Format.String() != "", n.Format.String())
	case *book.Box:
		return fmt.Sprintf("%s<%s>%s%s[%s](%s)",
			n.Kind, n.Called(), flag(n.Label != "", n.Label), flag(n.Folded, "folded"), dump(n.Title), dump(n.Body))
	case *book.Figure:
		return fmt.Sprintf("figure%s(%s)[%s]", flag(n.Label != "", n.Label), dump(n.Body), dump(n.Caption))
	case *book.Definition:
		return fmt.Sprintf("define[%s](%s)", dump(n.Term), dump(n.Body))
	case *book.Anchor:
		return "anchor#" + n.ID
	case *book.Checkbox:
		return "box" + flag(n.Checked, "checked")
	case *book.Ref:
		if n.Chapter == nil {
			return "ref?" + n.Label
		}
		return "ref<" + n.Chapter.Page + "#" + n.Anchor + ">" +
			flag(n.Bare, "bare") + flag(n.Equation != "", n.Equation)
	case *book.Given:
		return "given(" + dump(n.Content) + ")"
	case *book.FigureRef:
		return "figure:" + n.Name
	}
	panic(fmt.Sprintf("a %T is no part of a finished tree", node))
}

// dumpAttributes writes the claim of a table or a cell.
func dumpAttributes(c *book.Claim) string {
	if c == nil {
		return ""
	}
	all := fmt.Sprint(c.ID, " of=", c.Of, " by=", c.By, " ", c.Text, " ", c.Actual, " ", c.Tol, " ", c.Unit)
	return "{" + strings.Join(strings.Fields(all), " ") + flag(c.Fault != "", "fault") + "}"
}

func flag(on bool, name string) string {
	if on {
		return "+" + name
	}
	return ""
}

// dumpBook writes all that was read, a line for each top-level block and each problem.
func dumpBook(b *book.Book) string {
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

func dumpProblems(b *book.Book) string {
	var out strings.Builder
	for _, p := range b.Problems {
		fmt.Fprintln(&out, p)
	}
	return out.String()
}
