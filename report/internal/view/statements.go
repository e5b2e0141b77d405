package view

import (
	"go/scanner"
	"go/token"
	"iter"
	"strings"
)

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
