package view

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"sync"
)

// A Mention is a name in a block that declares, or may refer to, something at the top level of a chapter. In
//
//	total := sum(deal.pips(), k)
//
// total is a Variable, and sum, deal, k and the Method pips are Uses. It is found from the syntax alone, so it errs
// towards silence: a name that is declared anywhere inside a statement is not mentioned by that statement.
type Mention struct {
	Name   string
	Offset int // in the block's text
	Role   Role
	Method bool // it follows a dot, or declares what may
}

// A Role is what a Mention does with its name.
type Role int

// The roles.
const (
	Use         Role = iota
	Declaration      // of a function, type or constant, which holds throughout the chapter
	Variable         // which holds until it is declared again
	Field            // of a struct or interface, which a method of that name could be taken for
)

// Mentions lists what each declaration and statement of a block uses, and then what it declares.
// Those that do not parse mention nothing.
func Mentions(source string) []Mention {
	f := finders.Get().(*finder)
	defer finders.Put(f)
	f.found = f.found[:0]
	// Most blocks could be the body of a function, and are parsed at one go.
	hasFunction := strings.HasPrefix(source, "func ") || strings.Contains(source, "\nfunc ")
	if hasFunction || !f.body(source, 0) {
		for start, text := range statements(source) {
			if startsDeclaration(text) {
				f.declaration(text, start)
			} else {
				f.body(text, start)
			}
		}
	}
	return slices.Clone(f.found)
}

// parse returns the declarations of a file made of some text and what must stand round it, or none if it is faulty.
// The text starts at an offset in the block.
func (f *finder) parse(before, text, after string, offset int) []ast.Decl {
	file, err := parser.ParseFile(token.NewFileSet(), "", before+text+after, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	f.shift = offset - len(before) - int(file.FileStart)
	return file.Decls
}

func (f *finder) declaration(text string, offset int) {
	if declarations := f.parse("package p;", text, "", offset); len(declarations) > 0 {
		f.find(declarations[0])
	}
}

// body finds the mentions in statements, and reports whether they could be parsed.
func (f *finder) body(text string, offset int) bool {
	declarations := f.parse("package p;func _(){", text, "\n}", offset)
	if len(declarations) != 1 {
		return false
	}
	for _, statement := range declarations[0].(*ast.FuncDecl).Body.List {
		if declaration, ok := statement.(*ast.DeclStmt); ok {
			f.find(declaration.Decl)
		} else {
			f.find(statement)
		}
	}
	return true
}

// A finder finds the mentions of one statement after another.
type finder struct {
	shift int // from a position to an offset in the block
	names []*ast.Ident
	notes map[*ast.Ident]note
	local map[string]bool
	found []Mention
}

// A note is what the syntax round a name says of it.
type note struct {
	role    Role
	member  bool
	skipped bool // it is a key or a label
}

// finders keeps their tables for the next block.
var finders = sync.Pool{New: func() any { return &finder{notes: map[*ast.Ident]note{}, local: map[string]bool{}} }}

func (f *finder) find(top ast.Node) {
	clear(f.notes)
	clear(f.local)
	f.declare(top)
	f.names = f.names[:0]
	ast.Inspect(top, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok && name.Name != "_" {
			f.names = append(f.names, name)
		}
		f.sort(node)
		return true
	})
	var declared []Mention
	for _, name := range f.names {
		n := f.notes[name]
		m := Mention{name.Name, int(name.Pos()) + f.shift, n.role, n.member}
		switch {
		case m.Role != Use:
			declared = append(declared, m)
		case !n.skipped && (m.Method || !f.local[name.Name]):
			f.found = append(f.found, m)
		}
	}
	f.found = append(f.found, declared...)
}

// declare gives a role to the names that a top-level declaration or statement brings in.
func (f *finder) declare(top ast.Node) {
	switch n := top.(type) {
	case *ast.FuncDecl:
		f.notes[n.Name] = note{role: Declaration, member: n.Recv != nil}
	case *ast.GenDecl:
		role := Declaration
		if n.Tok == token.VAR {
			role = Variable
		}
		for _, spec := range n.Specs {
			for _, name := range declaredBy(spec) {
				f.notes[name] = note{role: role}
			}
		}
	case *ast.AssignStmt:
		for _, name := range declaredBy(n) {
			f.notes[name] = note{role: Variable}
		}
	}
}

// sort notes which names in a node are local, are members, or are keys and labels.
func (f *finder) sort(node ast.Node) {
	switch n := node.(type) {
	case *ast.SelectorExpr:
		f.notes[n.Sel] = note{member: true}
	case *ast.StructType:
		f.fields(n.Fields)
	case *ast.InterfaceType:
		f.fields(n.Methods)
	case *ast.KeyValueExpr:
		if key, ok := n.Key.(*ast.Ident); ok {
			f.notes[key] = note{skipped: true}
		}
	case *ast.LabeledStmt:
		f.notes[n.Label] = note{skipped: true}
	case *ast.BranchStmt:
		f.notes[n.Label] = note{skipped: true}
	}
	for _, name := range declaredBy(node) {
		if f.notes[name].role == Use {
			f.local[name.Name] = true
		}
	}
}

func (f *finder) fields(list *ast.FieldList) {
	for _, field := range list.List {
		for _, name := range field.Names {
			f.notes[name] = note{role: Field, member: true}
		}
	}
}

func declaredBy(node ast.Node) (names []*ast.Ident) {
	var defined []ast.Expr
	switch n := node.(type) {
	case *ast.ValueSpec:
		return n.Names
	case *ast.Field:
		return n.Names
	case *ast.TypeSpec:
		return []*ast.Ident{n.Name}
	case *ast.AssignStmt:
		if n.Tok == token.DEFINE {
			defined = n.Lhs
		}
	case *ast.RangeStmt:
		if n.Tok == token.DEFINE {
			defined = []ast.Expr{n.Key, n.Value}
		}
	}
	for _, expression := range defined {
		if name, ok := expression.(*ast.Ident); ok {
			names = append(names, name)
		}
	}
	return names
}
