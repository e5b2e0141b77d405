// Package paper reads a LaTeX paper for what it takes from a book, and what it says of the book's results:
//
//	\input{values}
//	The correlation is \recountvalue[digits=3]{r}, over \recountclaim{birds}{342} birds.
//	\recounttable{means} \recountfigure{scatter}
//
// It runs no TeX. It follows \input and its kin, and skips what TeX would: comments, verbatim text and \iffalse.
// What it cannot follow is a problem, as a claim behind it would go unchecked.
package paper

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/internal/numeral"
	"github.com/recount/recount/verify/result"
)

// The limits, far above real use. Each file is also held to the size of a chapter.
const (
	maxFiles    = 500
	maxUses     = 10_000
	maxArgument = 10_000 // bytes
	maxName     = 100    // bytes, of a macro
)

// ValuesHeader starts a file of values, and gives the version of its format.
const ValuesHeader = "% Written by recount export --to values, format 1"

const (
	valuesMark   = "% Written by recount export --to values"
	appendixMark = "% Written by recount export;"
	stampMark    = "% Chapter "
)

// A Paper is a main file with all that it reads. Positions name files from the book's root, as a chapter's do.
type Paper struct {
	Main     book.Pos // the start of the main file
	Folder   string   // of the main file, from the working directory
	Uses     []*Use   // in the order of reading
	Inputs   []Input  // the files that it names, in that order
	Problems []result.Problem

	root           string
	macros         map[string]string // its own, by name without the backslash
	bibliographies []string          // from the working directory
	items          map[string]bool   // the keys of \bibitem
}

// A Kind is one of the commands, named as it is after \recount.
type Kind string

// The kinds.
const (
	Value  Kind = "value"
	Claim  Kind = "claim"
	Table  Kind = "table"
	Figure Kind = "figure"
)

// A Use is one command in the paper.
type Use struct {
	Kind    Kind
	Pos     book.Pos
	Name    string         // as written, with any chapter before it
	Options string         // what stands in square brackets
	Format  numeral.Format // of a Value

	text          string // a Claim's second argument
	before, after string // what touches the Claim, as the minus of -56 does
}

// An Input is a file that the paper names.
type Input struct {
	Pos     book.Pos // of the command
	Path    string   // from the working directory
	Missing bool
	Values  bool              // recount wrote it, as a file of values
	Stamps  map[string]string // if recount wrote it as an appendix: the State of each chapter, by file
}

// Read reads the paper at a path, for the book in the folder root. It never fails: what is wrong is in Problems.
func Read(path, root string) *Paper {
	p := &Paper{Folder: filepath.Dir(path), root: root, macros: map[string]string{}, items: map[string]bool{}}
	r := reader{Paper: p, seen: map[string]bool{filepath.Clean(path): true}, redefined: map[string]bool{}}
	main := p.load(path)
	p.Main = book.StartOf(main.Name)
	r.scan(main, p.Folder)
	return p
}

// load reads a file, under its name from the book's root.
func (p *Paper) load(path string) *source.File {
	name := path
	from, fromErr := filepath.Abs(p.root)
	to, toErr := filepath.Abs(path)
	if relative, err := filepath.Rel(from, to); fromErr == nil && toErr == nil && err == nil {
		name = relative
	}
	loaded := source.Load(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	file := source.New(filepath.ToSlash(name), loaded.Text)
	for _, problem := range loaded.Problems() {
		problem.File = file.Name
		file.Report(problem)
	}
	return file
}

// Unread returns a warning for each file that is missing.
func (p *Paper) Unread() (problems []result.Problem) {
	for _, input := range p.Inputs {
		if input.Missing {
			const warning = "there is no file %s, so any claims in it are not checked"
			problems = append(problems, input.Pos.Warnf(warning, source.Excerpt(filepath.Base(input.Path))))
		}
	}
	return problems
}

// SamePath reports whether two paths name one place, whether or not a file is there.
func SamePath(a, b string) bool {
	a, aErr := filepath.Abs(a)
	b, bErr := filepath.Abs(b)
	return aErr == nil && bErr == nil && a == b
}

// IsValues reports whether text is a file of values, of any format.
func IsValues(text string) bool { return strings.HasPrefix(text, valuesMark) }

// State names what an appendix shows of a chapter: its fingerprint and, as that does not cover them, the macros,
// sources, units and images that it uses.
func State(ch result.Chapter) string {
	if len(ch.Context) == 0 {
		return ch.Fingerprint
	}
	return ch.Fingerprint + " " + checksums.Sum(fmt.Appendf(nil, "%q", ch.Context))
}

// Stamp returns the line by which an appendix says which state of a chapter it shows.
func Stamp(file, state string) string {
	return fmt.Sprintf("%s%s %s\n", stampMark, strconv.QuoteToASCII(file), state)
}

func readStamps(text string) map[string]string {
	stamps := map[string]string{}
	for line := range strings.Lines(text) {
		rest, stamped := strings.CutPrefix(line, stampMark)
		if quoted, err := strconv.QuotedPrefix(rest); stamped && err == nil {
			file, _ := strconv.Unquote(quoted)
			stamps[file] = strings.TrimSpace(rest[len(quoted):])
		}
	}
	return stamps
}
