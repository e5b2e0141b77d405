package view

import (
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"iter"
	"strings"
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
func Mentions(source string) (mentions []Mention) {
	if mentions, ok := mentionsOfBody(source); ok {
		return mentions
	}
	for start, text := range statements(source) {
		before, after := "package p;", ""
		if !startsDeclaration(text) {
			before, after = bodyStart, bodyEnd
		}
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "", before+text+after, parser.SkipObjectResolution)
		if err != nil || len(file.Decls) == 0 {
			continue
		}
		f := newFinder(start - len(before) - int(file.FileStart))
		if after == "" {
			mentions = append(mentions, f.find(file.Decls[0])...)
			continue
		}
		for _, statement := range file.Decls[0].(*ast.FuncDecl).Body.List {
			mentions = append(mentions, f.find(statement)...)
		}
	}
	return mentions
}

// What stands round statements, to make a file of them.
const (
	bodyStart = "package p;func _(){"
	bodyEnd   = "\n}"
)

// mentionsOfBody parses at one go a block that could be the body of a function, as most could.
func mentionsOfBody(source string) (mentions []Mention, ok bool) {
	if strings.HasPrefix(source, "func ") || strings.Contains(source, "\nfunc ") {
		return nil, false
	}
	file, err := parser.ParseFile(token.NewFileSet(), "", bodyStart+source+bodyEnd, parser.SkipObjectResolution)
	if err != nil || len(file.Decls) != 1 {
		return nil, false
	}
	f := newFinder(-len(bodyStart) - int(file.FileStart))
	for _, statement := range file.Decls[0].(*ast.FuncDecl).Body.List {
		var top ast.Node = statement
		if declaration, is := statement.(*ast.DeclStmt); is {
			top = declaration.Decl
		}
		mentions = append(mentions, f.find(top)...)
	}
	return mentions, true
}

func startsDeclaration(text string) bool {
	word := text[:len(text)-len(strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyz"))]
	rest := text[len(word):]
	return (word == "func" || word == "type" || word == "const" || word == "var") && strings.HasPrefix(rest, " ")
}

// statements cuts a block at the ends of lines that are inside no brackets, and yields each part with its offset.
func statements(source string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		file := token.NewFileSet().AddFile("", -1, len(source))
		var s scanner.Scanner
		s.Init(file, []byte(source), nil, 0)
		start, depth := -1, 0
		for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
			if start < 0 {
				start = file.Offset(pos)
			}
			switch {
			case tok == token.LPAREN || tok == token.LBRACK || tok == token.LBRACE:
				depth++
			case tok == token.RPAREN || tok == token.RBRACK || tok == token.RBRACE:
				depth--
			case tok == token.SEMICOLON && text == "\n" && depth == 0:
				if !yield(start, source[start:file.Offset(pos)]) {
					return
				}
				start = -1
			}
		}
	}
}

type finder struct {
	shift   int // from a position to an offset in the block
	roles   map[*ast.Ident]Role
	members map[*ast.Ident]bool
	local   map[string]bool
	skipped map[*ast.Ident]bool
}

func newFinder(shift int) *finder {
	return &finder{shift, map[*ast.Ident]Role{}, map[*ast.Ident]bool{}, nil, map[*ast.Ident]bool{}}
}

func (f *finder) find(top ast.Node) []Mention {
	f.local = map[string]bool{}
	f.declare(top)
	var names []*ast.Ident
	ast.Inspect(top, func(node ast.Node) bool {
		if name, ok := node.(*ast.Ident); ok {
			names = append(names, name)
		}
		f.sort(node)
		return true
	})
	var uses, declared []Mention
	for _, name := range names {
		m := Mention{name.Name, int(name.Pos()) + f.shift, f.roles[name], f.members[name]}
		switch {
		case name.Name == "_":
		case m.Role != Use:
			declared = append(declared, m)
		case !f.skipped[name] && (m.Method || !f.local[name.Name]):
			uses = append(uses, m)
		}
	}
	return append(uses, declared...)
}

// declare gives a role to the names that a top-level declaration or statement brings in.
func (f *finder) declare(top ast.Node) {
	switch n := top.(type) {
	case *ast.FuncDecl:
		f.roles[n.Name] = Declaration
		f.members[n.Name] = n.Recv != nil
	case *ast.GenDecl:
		for _, spec := range n.Specs {
			for _, name := range declaredBy(spec) {
				f.roles[name] = Declaration
				if n.Tok == token.VAR {
					f.roles[name] = Variable
				}
			}
		}
	case *ast.AssignStmt:
		for _, name := range declaredBy(n) {
			f.roles[name] = Variable
		}
	}
}

// sort notes which names in a node are local, are members, or are keys and labels.
func (f *finder) sort(node ast.Node) {
	switch n := node.(type) {
	case *ast.SelectorExpr:
		f.members[n.Sel] = true
	case *ast.StructType:
		f.fields(n.Fields)
	case *ast.InterfaceType:
		f.fields(n.Methods)
	case *ast.KeyValueExpr:
		if key, ok := n.Key.(*ast.Ident); ok {
			f.skipped[key] = true
		}
	case *ast.LabeledStmt:
		f.skipped[n.Label] = true
	case *ast.BranchStmt:
		f.skipped[n.Label] = true
	}
	for _, name := range declaredBy(node) {
		if f.roles[name] == Use {
			f.local[name.Name] = true
		}
	}
}

func (f *finder) fields(list *ast.FieldList) {
	for _, field := range list.List {
		for _, name := range field.Names {
			f.roles[name] = Field
			f.members[name] = true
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
