package judge

import (
	"cmp"
	"go/token"
	"go/types"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/tex"
)

// A wording is what a claim, a cell or an attribute says: runs of prose and formulas, each made a line of package calc.
type wording struct {
	written string // with formulas between dollars
	pieces  []piece
	fault   error // of the first formula that is not TeX
}

// A piece is a run of prose, or one formula.
type piece struct {
	line    string
	formula bool
	math    *book.Math // nil in an attribute
	premise bool       // it is marked as given, or is data, and so claims nothing
}

// line joins the pieces.
func (w wording) line() string {
	var line strings.Builder
	for _, p := range w.pieces {
		line.WriteString(p.line)
	}
	return calc.Tidy(line.String())
}

func (w *wording) addProse(text string, premise bool) {
	line := calc.Plain("." + text + ".") // the stops keep its outer blanks
	line = line[1 : len(line)-1]
	if last := len(w.pieces) - 1; last >= 0 && !w.pieces[last].formula && w.pieces[last].premise == premise {
		w.pieces[last].line += line
		return
	}
	w.pieces = append(w.pieces, piece{line: line, premise: premise})
}

func (w *wording) addFormula(formula *tex.Formula, math *book.Math, premise bool) {
	if formula.Fault != nil {
		w.fault = cmp.Or(w.fault, error(formula.Fault))
	}
	w.pieces = append(w.pieces, piece{calc.Flatten(formula.Body, nil).Line, true, math, premise})
}

// wordingOf reads part of a page, whose visible text is written. Without content it reads that text.
func wordingOf(content []book.Inline, written string, sheet *tex.Sheet) wording {
	if content == nil {
		return wordingOfText(written, sheet)
	}
	w := wording{written: written}
	w.add(content, false)
	return w
}

func (w *wording) add(content []book.Inline, premise bool) {
	for _, inline := range content {
		switch node := inline.(type) {
		case *book.Text:
			w.addProse(node.Text, premise)
		case *book.Break:
			w.addProse(" ", premise)
		case *book.Math:
			w.addFormula(node.Tree, node, premise)
		case *book.Given:
			w.add(node.Content, true)
		case *book.Data:
			w.add(node.Content, true)
		case *book.Link:
			w.add(node.Content, premise)
		case *book.Styled:
			w.addStyled(node, premise)
		case *book.Literal:
			w.addProse(node.Text, premise || holdsInGo(node.Text))
		default:
			w.addProse(book.VisibleText([]book.Inline{inline}), true)
		}
	}
}

// holdsInGo knows code such as 7/2 == 3, which is true though as arithmetic it is not.
func holdsInGo(code string) bool {
	if !strings.ContainsAny(code, "=<>") || len(code) > 200 {
		return false
	}
	found, err := types.Eval(token.NewFileSet(), nil, token.NoPos, code)
	return err == nil && found.Value != nil && found.Value.String() == "true"
}

// addStyled keeps the marks of a style that changes the meaning of its text.
func (w *wording) addStyled(node *book.Styled, premise bool) {
	if visible := book.VisibleText([]book.Inline{node}); visible != book.VisibleText(node.Content) {
		w.addProse(visible, premise)
		return
	}
	w.add(node.Content, premise)
}

// wordingOfText reads the value of an attribute, in which dollars enclose formulas.
func wordingOfText(text string, sheet *tex.Sheet) wording {
	w := wording{written: text}
	for text != "" {
		before, formula, after := cutFormula(text)
		w.addProse(before, false)
		if formula != "" {
			w.addFormula(sheet.Parse(formula, false), nil, false)
		}
		text = after
	}
	return w
}

// cutFormula finds the first formula by the rule of the page: a dollar that
// opens has no blank after it; one that closes has no blank before and no digit after.
func cutFormula(text string) (before, formula, after string) {
	open := -1
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '\\' && open >= 0:
			i++
		case text[i] != '$':
		case open >= 0 && i > open+1 && text[i-1] != ' ' && (i+1 == len(text) || !isDigit(rune(text[i+1]))):
			return text[:open], text[open+1 : i], text[i+1:]
		case i+1 < len(text) && text[i+1] != ' ':
			open = i
		}
	}
	// A formula that is all of the text may have blanks inside its dollars.
	trimmed := strings.TrimSpace(text)
	if strings.Count(text, "$") == 2 && trimmed[0] == '$' && strings.HasSuffix(trimmed, "$") {
		return "", trimmed[1 : len(trimmed)-1], ""
	}
	return text, "", ""
}
