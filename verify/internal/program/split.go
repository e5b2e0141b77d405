package program

import (
	"crypto/sha256"
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"github.com/recount/recount/internal/book"
)

// split cuts a block into imports, declarations and runs of statements, and parses each.
func split(code *book.Code, f *file) *block {
	b := &block{code: code, file: f, rank: ownRank, lines: []int{0}}
	for i := range len(code.Text) {
		if code.Text[i] == '\n' {
			b.lines = append(b.lines, i+1)
		}
	}
	// head holds what stands outside any piece: comments, and a package clause.
	head := &piece{block: b, kind: importing}
	tokens := head.scan()
	if len(tokens) > 1 && tokens[0].tok == token.PACKAGE {
		if tokens[1].text != "main" {
			head.fail(tokens[1].offset,
				"a whole program starts with package main; any other block has no package clause")
		}
		b.whole = true
		tokens = tokens[2:]
	}
	b.pieces = []*piece{head}
	var run *piece // the statements that the next one may join
	for len(tokens) > 0 {
		kind, n := classify(tokens, b.whole), sentence(tokens)
		last := tokens[max(n-2, 0)] // the token before the semicolon
		switch end := min(last.offset+len(last.text), len(code.Text)); {
		case tokens[0].tok == token.SEMICOLON && run == nil:
		case kind == statements && run != nil && tokens[0].tok != token.VAR:
			run.tokens = run.tokens[:len(run.tokens)+n] // they follow its own
			run.end = end
		default:
			p := &piece{block: b, kind: kind, start: tokens[0].offset, end: end, tokens: tokens[:n]}
			b.pieces = append(b.pieces, p)
			run = nil
			if kind == statements && tokens[0].tok != token.VAR {
				run = p
			}
		}
		tokens = tokens[n:]
	}
	for _, p := range b.pieces[1:] {
		p.tokens = slices.Clip(p.tokens)
		p.parse()
		p.spelling = spell(p.tokens)
		p.hash = sha256.Sum256([]byte(p.spelling))
	}
	b.lends = !b.runs()
	return b
}

// scan returns the block's tokens, the last a semicolon, and refuses directives and reserved names.
func (p *piece) scan() []lexeme {
	text := p.block.code.Text
	file := token.NewFileSet().AddFile("", -1, len(text))
	var s scanner.Scanner
	s.Init(file, []byte(text), nil, scanner.ScanComments)
	tokens := make([]lexeme, 0, len(text)/2)
	for {
		pos, tok, lit := s.Scan()
		switch offset := file.Offset(pos); {
		case tok == token.EOF:
			if len(tokens) > 0 && (tokens[len(tokens)-1].tok != token.SEMICOLON || depth(tokens) != 0) {
				tokens = append(tokens, lexeme{len(text), token.SEMICOLON, ";"})
			}
			return tokens
		case tok == token.COMMENT:
			if strings.HasPrefix(lit, "//go:") || strings.HasPrefix(lit[2:], "line ") && strings.Contains(lit, ":") {
				p.fail(offset, "compiler directives such as //go: and //line are not allowed; "+
					"put a blank after // to make this a comment")
			} else if strings.HasPrefix(lit, "/*") && (len(lit) < 4 || !strings.HasSuffix(lit, "*/")) {
				p.fail(offset, "comment not terminated")
			}
		case tok == token.IDENT && strings.HasPrefix(lit, reserved):
			p.fail(offset, "names that start with %s are reserved", reserved)
			fallthrough
		default:
			if !tok.IsLiteral() && tok != token.ILLEGAL {
				lit = tok.String()
			}
			tokens = append(tokens, lexeme{offset, tok, lit})
		}
	}
}

func depth(tokens []lexeme) int {
	n := 0
	for _, t := range tokens {
		switch t.tok {
		case token.LPAREN, token.LBRACK, token.LBRACE:
			n++
		case token.RPAREN, token.RBRACK, token.RBRACE:
			n--
		}
	}
	return n
}

// sentence returns the number of tokens up to and including the first semicolon outside brackets.
func sentence(tokens []lexeme) int {
	open := 0
	for i, t := range tokens {
		open += depth(tokens[i : i+1])
		if t.tok == token.SEMICOLON && open <= 0 {
			return i + 1
		}
	}
	return len(tokens)
}

func classify(tokens []lexeme, whole bool) pieceKind {
	switch first := tokens[0].tok; {
	case first == token.IMPORT:
		return importing
	case whole, first == token.CONST, first == token.TYPE:
		return declaration
	case first == token.FUNC && startsFuncDecl(tokens[1:]):
		return declaration
	}
	return statements
}

// startsFuncDecl tells "f" and "(r T) f(" from what follows the func of a literal.
func startsFuncDecl(tokens []lexeme) bool {
	open := 0
	for i := range tokens {
		open += depth(tokens[i : i+1])
		if open <= 0 {
			rest := tokens[i+1:]
			return i == 0 && tokens[0].tok == token.IDENT ||
				len(rest) > 1 && rest[0].tok == token.IDENT && rest[1].tok == token.LPAREN
		}
	}
	return false
}

// parse gives the piece its syntax, or else its first syntax error.
func (p *piece) parse() {
	before, after := "package p;", "\n"
	if p.kind == statements {
		before, after = "package p; func _() {", "\n}"
	}
	open := 0
	for i, t := range p.tokens {
		open += depth(p.tokens[i : i+1])
		if open < 0 { // it could close the function that wraps it
			p.unparsed = true
			p.fail(t.offset, "syntax error: unexpected %s", t.text)
			return
		}
	}
	fset := token.NewFileSet()
	p.base = fset.Base() + len(before) - p.start
	file, err := parser.ParseFile(fset, "", before+p.block.code.Text[p.start:p.end]+after, parser.SkipObjectResolution)
	var list scanner.ErrorList
	switch {
	case errors.As(err, &list):
		p.unparsed = true
		offset, message := list[0].Pos.Offset-len(before)+p.start, list[0].Msg
		if offset > p.end || offset >= len(p.block.code.Text) {
			offset, message = p.unfinished()
		}
		p.fail(max(offset, p.start), "syntax error: %s", message)
	case p.kind == statements:
		p.stmts = file.Decls[0].(*ast.FuncDecl).Body.List
	case len(file.Decls) > 0:
		p.decl = file.Decls[0]
	}
}

// unfinished says where and why a piece ends too soon.
func (p *piece) unfinished() (offset int, message string) {
	closed := 0
	for i := len(p.tokens) - 1; i >= 0; i-- {
		closed += depth(p.tokens[i : i+1])
		if closed > 0 {
			return p.tokens[i].offset, "this " + p.tokens[i].text + " is never closed"
		}
	}
	last := p.tokens[max(len(p.tokens)-2, 0)]
	return last.offset, "something is missing after " + last.text
}
