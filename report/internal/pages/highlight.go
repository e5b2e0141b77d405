package pages

import (
	"go/scanner"
	"go/token"
	"strings"
)

// highlight writes Go source with its keywords, literals and comments marked.
// Every byte of the source is kept, whether or not it is valid Go.
func highlight(out *markup, source string) {
	file := token.NewFileSet().AddFile("", -1, len(source))
	var s scanner.Scanner
	s.Init(file, []byte(source), nil, scanner.ScanComments)
	done, previous := 0, token.ILLEGAL
	for {
		pos, tok, text := s.Scan()
		if tok == token.EOF {
			break
		}
		start := file.Offset(pos)
		// The scanner drops carriage returns, so a token's text may not be the source's.
		if class := tokenClass(previous, tok, text); class != "" && start >= done && strings.HasPrefix(source[start:], text) {
			out.add(`{}<span class="{}">{}</span>`, source[done:start], class, text)
			done = start + len(text)
		}
		previous = tok
	}
	out.text(source[done:])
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
