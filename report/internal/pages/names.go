package pages

import (
	"go/token"
	"html/template"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/report/internal/view"
)

// A declaration is where a name of a chapter's code is brought in.
type declaration struct {
	page string
	code *book.Code
	view.Mention
}

// anchor leads to the name, or to the stand-in of a hidden block.
func (d *declaration) anchor() string {
	if d.code.Hide {
		return codeAnchor(d.code.Pos.Line)
	}
	line := d.code.Pos.Line + 1 + strings.Count(d.code.Text[:d.Offset], "\n")
	return "name:" + strconv.Itoa(line) + ":" + d.Name
}

// A scope holds declarations by key. One that could be taken for another is there as nil.
type scope map[string]*declaration

func scopeKey(m view.Mention) string { return when(m.Method, ".") + m.Name }

func (s scope) add(d *declaration) {
	key := scopeKey(d.Mention)
	_, taken := s[key]
	switch {
	// Without types, only a member that is unique and unexported is surely the one that is meant.
	case d.Method && (taken || d.Role == view.Field || token.IsExported(d.Name)):
		s[key] = nil
	case !taken:
		s[key] = d
	}
}

// names is what a chapter's code declares and uses.
type names struct {
	mentions map[*book.Code][]view.Mention
	first    scope // each name's first declaration, outside whole programs
}

func isProgram(code *book.Code) bool {
	return strings.HasPrefix(code.Text, "package main") || strings.Contains(code.Text, "\npackage main")
}

// namesOf reads a chapter's code once, for it and for all that use it.
func (e *edition) namesOf(c *book.Chapter) names {
	read, asked := e.names.Load(c)
	if !asked {
		read, _ = e.names.LoadOrStore(c, sync.OnceValue(func() names { return readNames(c) }))
	}
	return read.(func() names)()
}

func readNames(c *book.Chapter) names {
	n := names{map[*book.Code][]view.Mention{}, scope{}}
	for _, code := range c.Code {
		if code.NoRun {
			continue
		}
		n.mentions[code] = view.Mentions(code.Text)
		if !isProgram(code) {
			n.first.addAll(c.Page, code, n.mentions[code])
		}
	}
	return n
}

func (s scope) addAll(page string, code *book.Code, mentions []view.Mention) {
	for _, m := range mentions {
		if m.Role != view.Use {
			s.add(&declaration{page, code, m})
		}
	}
}

// A nameMark makes a name in a block an anchor, or a link to one.
type nameMark struct {
	id   string
	href template.URL
}

// A namePlace is an offset in the text of a block.
type namePlace struct {
	code   *book.Code
	offset int
}

// linkNames marks the names of every block.
func (c *chapter) linkNames() map[namePlace]nameMark {
	own := c.namesOf(c.Chapter.Chapter)
	latest := scope{}
	scopes := []scope{latest, own.first}
	for _, lender := range slices.Backward(c.Uses) {
		scopes = append(scopes, c.namesOf(lender).first)
	}
	marks := map[namePlace]nameMark{}
	for _, code := range c.Code {
		visible := scopes
		if isProgram(code) {
			visible = []scope{{}, {}}
			visible[1].addAll(c.page, code, own.mentions[code])
		}
		anchored := map[string]bool{}
		for _, m := range own.mentions[code] {
			switch m.Role {
			case view.Use:
				// A variable of the same block is in sight already.
				d := lookUp(visible, m)
				if d != nil && c.at[d.page] != nil && (d.code != code || d.Role != view.Variable) {
					marks[namePlace{code, m.Offset}] = nameMark{href: c.to(d.page, d.anchor())}
				}
			case view.Variable, view.Declaration:
				here := &declaration{c.page, code, m}
				if m.Role == view.Variable {
					visible[0][m.Name] = here
				}
				if anchor := here.anchor(); !anchored[anchor] {
					anchored[anchor] = true
					marks[namePlace{code, m.Offset}] = nameMark{id: c.id(anchor)}
				}
			}
		}
	}
	return marks
}

// lookUp takes a name from the first scope that has it. A method must be in just one.
func lookUp(scopes []scope, m view.Mention) (found *declaration) {
	key := scopeKey(m)
	seen := false
	for _, s := range scopes {
		d, ok := s[key]
		switch {
		case !ok:
		case !m.Method:
			return d
		case seen:
			return nil
		default:
			found = d
			seen = true
		}
	}
	return found
}
