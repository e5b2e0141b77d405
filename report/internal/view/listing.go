package view

import (
	"cmp"
	"iter"
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v3"
	"github.com/alecthomas/chroma/v3/lexers"

	"github.com/recount/recount/internal/book"
)

// longestHighlighted, in bytes, bounds the time that a listing can take.
const longestHighlighted = 64 << 10

// languageAliases are names that notebooks and publishing tools use, and chroma does not know.
var languageAliases = map[string]string{
	"ipython": "python", "ipython3": "python", "ojs": "javascript", "rcpp": "cpp", "tikz": "tex", "node": "javascript",
}

// HighlightListing is Highlight for a listing in any language. One that chroma does not know is a single plain piece.
func HighlightListing(l *book.Listing) iter.Seq2[string, string] {
	if l.Language == "go" {
		return Highlight(l.Text)
	}
	return func(yield func(class, text string) bool) {
		rest := l.Text
		for token := range tokensOf(l) {
			after, faithful := strings.CutPrefix(rest, token.Value)
			if !faithful {
				break
			}
			if !yield(chromaClass(token.Type), token.Value) {
				return
			}
			rest = after
		}
		yield("", rest)
	}
}

func tokensOf(l *book.Listing) iter.Seq[chroma.Token] {
	none := func(func(chroma.Token) bool) {}
	if l.Language == "" || l.Language == "text" || l.Language == "output" || len(l.Text) > longestHighlighted {
		return none
	}
	lexer := lexerFor(cmp.Or(languageAliases[l.Language], l.Language))
	if lexer == nil {
		return none
	}
	tokens, err := chroma.Coalesce(lexer).Tokenise(nil, l.Text)
	if err != nil {
		return none
	}
	return tokens
}

// knownLexers remembers each search, as one that fails tries every pattern of file names.
var knownLexers sync.Map

func lexerFor(language string) chroma.Lexer {
	found, ok := knownLexers.Load(language)
	if !ok {
		found = lexers.Get(language)
		knownLexers.Store(language, found)
	}
	lexer, _ := found.(chroma.Lexer)
	return lexer
}

// chromaClass gives a token the class that its like has in Go.
func chromaClass(t chroma.TokenType) string {
	switch {
	case t == chroma.KeywordConstant, t.InSubCategory(chroma.LiteralNumber):
		return "go-constant"
	case t.InCategory(chroma.Keyword), t == chroma.CommentPreproc, t == chroma.OperatorWord, t == chroma.NameTag:
		return "go-keyword"
	case t.InSubCategory(chroma.LiteralString), t == chroma.CommentPreprocFile:
		return "go-string"
	case t.InCategory(chroma.Comment):
		return "go-comment"
	}
	return ""
}
