package paper

import (
	"strings"

	"github.com/recount/recount/internal/book/source"
	"github.com/recount/recount/internal/numeral"
)

// A reader reads the files of one paper.
type reader struct {
	*Paper
	seen      map[string]bool // by path
	redefined map[string]bool // the macros that have several meanings, and so none here
	overLimit bool            // a limit was reported, and nothing more is read
}

// A scanner goes through one file.
type scanner struct {
	*reader
	*source.File
	text   string // as obeyed returns it
	folder string // from which it names other files
	start  int    // of the command under way
	at     int
}

func (r *reader) scan(file *source.File, folder string) {
	s := scanner{reader: r, File: file, text: obeyed(file.Text), folder: folder}
	for !s.Swamped() && !s.overLimit {
		n := strings.IndexByte(s.text[s.at:], '\\')
		if n < 0 {
			break
		}
		s.start = s.at + n
		name := commandAt(s.text[s.start:])
		s.at = s.start + len(name)
		s.command(name)
	}
	r.Problems = append(r.Problems, file.Problems()...)
}

func (s *scanner) command(name string) {
	switch name {
	case `\recountvalue`, `\recountclaim`, `\recounttable`, `\recountfigure`:
		s.use(Kind(strings.TrimPrefix(name, `\recount`)))
	case `\input`, `\include`, `\subfile`, `\InputIfFileExists`:
		s.input(s.Folder, s.fileName(), name == `\InputIfFileExists`)
	case `\import`, `\subimport`, `\inputfrom`, `\subinputfrom`, `\includefrom`:
		s.importFrom(name)
	case `\bibliography`, `\addbibresource`:
		s.bibliography()
	case `\bibitem`:
		s.argument('[')
		key, _ := s.argument('{')
		s.items[key] = true
	case `\newcommand`, `\renewcommand`, `\providecommand`, `\DeclareRobustCommand`, `\def`, `\gdef`:
		s.define()
	default:
		if mayRedefine(name) {
			s.redefine()
		}
	}
}

func (s *scanner) skipBlanks() {
	s.at = len(s.text) - len(strings.TrimLeft(s.text[s.at:], " \t\n\x00"))
}

// argument reads what stands in braces or in square brackets, if the opener comes next and is closed.
func (s *scanner) argument(opener byte) (inside string, ok bool) {
	from := s.at
	s.skipBlanks()
	rest := s.text[s.at:min(len(s.text), s.at+maxArgument)]
	closer := opener + 2 // in ASCII, for both kinds
	for i, depth := 1, 0; i < len(rest) && rest[0] == opener && depth >= 0; i++ {
		switch c := rest[i]; {
		case c == closer && depth == 0:
			s.at += i + 1
			return strings.Join(strings.Fields(strings.ReplaceAll(rest[1:i], "\x00", "")), " "), true
		case c == '\\':
			i++
		case c == '{':
			depth++
		case c == '}':
			depth--
		}
	}
	s.at = from
	return "", false
}

func (s *scanner) errorf(format string, args ...any) {
	s.Errorf(s.Between(s.start, s.at), format, args...)
}

func (s *scanner) use(kind Kind) {
	use := &Use{Kind: kind}
	use.Options, _ = s.argument('[')
	name, complete := s.argument('{')
	use.Name = name
	form := `\recount` + string(kind) + "{NAME}"
	if kind == Claim && complete {
		use.text, complete = s.argument('{')
		use.before, use.after = touching(s.text[:s.start], s.text[s.at:])
	}
	if kind == Claim {
		form += "{TEXT}"
	}
	use.Pos = s.Between(s.start, s.at)
	var err error
	if kind == Value {
		use.Format, err = numeral.Parse(use.Options)
	}
	switch {
	case !complete || name == "":
		s.errorf("this must have the form %s, written out in full", form)
	case strings.ContainsAny(name, `\#{}`), strings.Contains(name, "^^"), hasParameter(use.Options + use.text):
		s.errorf("recount expands no macro here, so it cannot tell what is meant; write %s out in full", form)
	case err != nil:
		s.errorf("%v", err)
	case kind == Table && use.Options != "":
		s.errorf(`\recounttable takes no options; the code says how its columns are printed`)
	case len(s.Uses) == maxUses:
		s.errorf("a paper can hold at most %d of these commands", maxUses)
		s.overLimit = true
	default:
		s.Uses = append(s.Uses, use)
	}
}

// hasParameter reports whether text holds #1 or the like, and so stands in a macro's definition.
func hasParameter(text string) bool { return strings.Contains(strings.ReplaceAll(text, `\#`, ""), "#") }

// touching returns the ends of the texts round a claim that could be part of its number.
func touching(before, after string) (string, string) {
	const near = 12
	plain := strings.NewReplacer("\x00", "", "{,}", ",", `\,`, ",", "$-$", "−", "--", "–")
	before = plain.Replace(before[max(0, len(before)-near):])
	after = plain.Replace(after[:min(len(after), near)])
	start := len(strings.TrimRight(before, "0123456789.,-−abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"))
	return before[start:], after[:len(after)-len(strings.TrimLeft(after, "0123456789.,"))]
}
