package view

import (
	"go/scanner"
	"go/token"
	"iter"
	"strings"
)

// Highlight cuts Go source into pieces, each with its class: "go-keyword",
// "go-name", "go-string", "go-constant", "go-comment" or none. Together the
// pieces are the source, byte for byte, whether or not it is valid Go.
// Every name is a piece of its own.
func Highlight(source string) iter.Seq2[string, string] {
	return func(yield func(class, text string) bool) {
		file := token.NewFileSet().AddFile("", -1, len(source))
		var s scanner.Scanner
		s.Init(file, []byte(source), nil, scanner.ScanComments)
		done, previous := 0, token.ILLEGAL
		for pos, tok, text := s.Scan(); tok != token.EOF; pos, tok, text = s.Scan() {
			start := file.Offset(pos)
			class := tokenClass(previous, tok, text)
			// The scanner drops carriage returns, so a token's text may not be the source's.
			if (class != "" || tok == token.IDENT) && start >= done && strings.HasPrefix(source[start:], text) {
				if !yield("", source[done:start]) || !yield(class, text) {
					return
				}
				done = start + len(text)
			}
			previous = tok
		}
		yield("", source[done:])
	}
}

func tokenClass(previous, tok token.Token, text string) string {
	switch {
	case tok.IsKeyword():
		return "go-keyword"
	case tok == token.COMMENT:
		return "go-comment"
	case tok == token.STRING || tok == token.CHAR:
		return "go-string"
	case tok != token.IDENT && tok.IsLiteral(), text == "true", text == "false", text == "nil":
		return "go-constant"
	case tok == token.IDENT && (previous == token.FUNC || previous == token.TYPE):
		return "go-name"
	}
	return ""
}
