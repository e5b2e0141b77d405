package paper

import (
	"slices"
	"strings"
)

// hidden stands for each byte that TeX does not obey, so that offsets stay those of the file.
const hidden = '\x00'

var verbatimEnvironments = []string{
	"verbatim", "verbatim*", "Verbatim", "lstlisting", "minted", "comment", "filecontents", "filecontents*",
}

// obeyed returns a file's text with comments, verbatim text and all that \iffalse skips hidden.
// In doubt it hides nothing: a claim checked in vain does less harm than one that is missed.
func obeyed(text string) string {
	out := []byte(text)
	unclosed := map[string]bool{} // what was looked for in vain, which keeps the reading linear
	for at := 0; at < len(text); {
		length, skipped := nextStretch(text, at, unclosed)
		for i := at; skipped && i < at+length; i++ {
			out[i] = hidden
		}
		at += length
	}
	return string(out)
}

// nextStretch measures the character, command or skipped stretch at an offset.
func nextStretch(text string, at int, unclosed map[string]bool) (length int, skipped bool) {
	rest := text[at:]
	if rest[0] == '%' { // a comment takes the line end and the next line's indentation with it
		_, next, _ := strings.Cut(rest, "\n")
		return len(rest) - len(strings.TrimLeft(next, " \t")), true
	}
	if rest[0] != '\\' {
		return 1, false
	}
	name := commandAt(rest)
	end := -1
	switch name {
	case `\verb`, `\lstinline`, `\url`, `\href`:
		end = verbatimEnd(rest, len(name))
	case `\begin`:
		environment, _, _ := strings.Cut(strings.TrimPrefix(rest[:min(len(rest), 30)], `\begin{`), "}")
		if slices.Contains(verbatimEnvironments, environment) && startsLine(text, at) && !unclosed[environment] {
			end = strings.Index(rest, `\end{`+environment+"}")
			unclosed[environment] = end < 0
		}
	case `\iffalse`:
		if startsLine(text, at) && !unclosed[name] {
			end = conditionalEnd(rest)
			unclosed[name] = end < 0
		}
	case `\end`:
		if strings.HasPrefix(rest, `\end{document}`) && (at == 0 || text[at-1] == '\n') {
			end = len(rest)
		}
	}
	if end < 0 {
		return len(name), false
	}
	return end, true
}

// commandAt returns the command that s starts with: a backslash, and letters or else one byte.
func commandAt(s string) string {
	end := 1
	for end < len(s) && ('a' <= s[end]|0x20 && s[end]|0x20 <= 'z') {
		end++
	}
	return s[:min(len(s), max(end, 2))]
}

func startsLine(text string, at int) bool {
	before := strings.TrimRight(text[max(0, at-80):at], " \t")
	return before == "" || strings.HasSuffix(before, "\n")
}

// verbatimEnd returns the offset after the argument of \verb|…| or \url{…}, or -1 if it does not end on its line.
func verbatimEnd(s string, start int) int {
	line, _, _ := strings.Cut(strings.TrimPrefix(s[start:min(len(s), maxArgument)], "*"), "\n")
	if len(line) < 2 || strings.ContainsAny(line[:1], `[}\ `) || line[0] != '{' && s[1] != 'v' && s[1] != 'l' {
		return -1
	}
	closer := strings.Replace(line[:1], "{", "}", 1)
	n := strings.Index(line[1:], closer)
	if n < 0 {
		return -1
	}
	if strings.HasPrefix(s[start:], "*") {
		start++
	}
	return start + n + 2
}

// conditionalEnd returns the offset of the \else or \fi that ends what \iffalse skips, or -1.
func conditionalEnd(s string) int {
	depth := 0
	for at := 0; at < len(s); at++ {
		if s[at] == '%' {
			comment, _, _ := strings.Cut(s[at:], "\n")
			at += len(comment)
			continue
		}
		if s[at] != '\\' {
			continue
		}
		name := commandAt(s[at:])
		switch {
		case (name == `\fi` || name == `\else`) && depth == 1:
			return at
		case name == `\fi`:
			depth--
		case strings.HasPrefix(name, `\if`) && name != `\iff` && !strings.HasPrefix(s[at+len(name):], "{"):
			depth++ // a command such as \ifthenelse takes arguments, and needs no \fi
		}
		at += len(name) - 1
	}
	return -1
}
