package scan

import (
	"strings"

	"github.com/recount/recount/internal/strs"
)

const (
	// The bodies of these are no prose.
	codeEnvironments = " verbatim Verbatim lstlisting minted comment tikzpicture asy picture algorithmic alltt " +
		"filecontents thebibliography "
	// These only change how their argument looks.
	styleCommands = " textbf textit emph textrm textsf textsl textsc textup textnormal underline mbox text " +
		"num numprint bf it em rm sc bfseries itshape small large Large footnotesize " +
		"relax xspace noindent centering SI qty si alert "
	// These start something new, and their arguments are read.
	edgeCommands = " item section subsection subsubsection chapter paragraph caption footnote par newline hline " +
		"midrule toprule bottomrule title "
	// The arguments of these are not read.
	codeCommands = " ref eqref cref Cref autoref pageref url href texttt lstinline includegraphics usepackage " +
		"documentclass input include sout st "
	// These add nothing to a sentence, nor do their arguments.
	silentCommands = " label index cite citep citet vspace hspace color textcolor "
	definitions    = " newcommand renewcommand providecommand def DeclareMathOperator "
)

var latexSigns = map[string]string{
	"times": "×", "texttimes": "×", "textdiv": "÷", "textminus": "−", "approx": "≈", "pounds": "£", "textsterling": "£",
	"euro": "€", "texteuro": "€", "textdollar": "$", "ldots": "…", "dots": "…", "textdegree": "°", "percent": "%",
	"textless": "<", "textgreater": ">", "quad": "\t", "qquad": "\t", "textonehalf": "½", "textonequarter": "¼",
	"%": "%", "$": "$", " ": " ", ",": "\u202f", ";": " ", ":": " ", "\n": "\n",
}

func (r *reader) latex(c byte) bool {
	switch c {
	case '%':
		end := r.lineEnd(r.at)
		if next := r.lineEnd(min(end+1, len(r.text))); end < next && strings.TrimSpace(r.text[end:next]) != "" {
			end++ // the comment takes its line end, but no blank line
		}
		return r.drop(end)
	case '&':
		return r.take(edge, r.at+1)
	case '~':
		return r.spell(" ", r.at+1)
	case '`':
		return r.spell("“", r.at+1)
	case '\\':
		return r.command()
	}
	return r.drop(r.at + 1) // a brace
}

func (r *reader) command() bool {
	name := strings.TrimPrefix(commandAt(r.text, r.at), `\`)
	if name == "" {
		name = string(r.byteAt(r.at + 1))
	}
	end := min(r.at+1+len(name), len(r.text))
	switch {
	case latexSigns[name] != "":
		return r.spell(latexSigns[name], end)
	case name == "begin" || name == "end":
		return r.environment(end)
	case name == `\`, strs.Among(name, edgeCommands):
		return r.take(edge, afterArguments(r.text, end, 0))
	case strs.Among(name, styleCommands), strs.Among(name, "- / ! @"):
		return r.drop(end)
	case strs.Among(name, silentCommands):
		return r.drop(afterArguments(r.text, end, 1))
	case strs.Among(name, codeCommands):
		return r.take(unknown, afterArguments(r.text, end, 1))
	case strs.Among(name, definitions):
		return r.definition(end)
	case name == "ensuremath" && r.byteAt(end) == '{':
		closed := afterArguments(r.text, end, 1)
		return closed > end && r.math(inline, end+1, closed-1, closed)
	case name == "verb":
		closed := r.find(string(r.byteAt(end)), end+1, r.paragraphLimit())
		return r.take(unknown, max(closed+1, end))
	case name == "iffalse":
		return r.take(edge, max(r.find(`\fi`, end, len(r.text)), end))
	}
	return r.take(unknown, end)
}

func (r *reader) environment(end int) bool {
	name := environmentAt(r.rest())
	if strs.Among(strings.TrimSuffix(name, "*"), codeEnvironments) {
		end = max(r.find(`\end{`+name+"}", end, len(r.text)), end)
		return r.take(edge, end)
	}
	return r.take(edge, afterArguments(r.text, end, 1))
}

// definition reads \newcommand{\name}[1]{body}, \newcommand\name{body} or \def\name#1{body}.
func (r *reader) definition(end int) bool {
	if r.byteAt(end) == '*' {
		end++
	}
	if name := commandAt(r.text, end); name != "" {
		end += len(name)
	} else {
		end = afterArguments(r.text, end, 1)
	}
	for r.byteAt(end) == '#' || strs.IsDigit(r.byteAt(end)) || r.byteAt(end) == ' ' {
		end++
	}
	end = afterArguments(r.text, end, 1)
	source := r.text[r.at:end]
	r.take(edge, end)
	r.define(source)
	return true
}

// afterArguments steps over a star, any options in square brackets, and so many arguments in braces.
func afterArguments(text string, at, arguments int) int {
	const longest = 2000
	if strings.HasPrefix(text[at:], "*") {
		at++
	}
	for at < len(text) && (text[at] == '[' || text[at] == '{' && arguments > 0) {
		length := groupLength(text[at:min(at+longest, len(text))])
		if length == 0 {
			break
		}
		isLast := text[at] == '{' && arguments == 1
		if text[at] == '{' {
			arguments--
		}
		at += length
		if isLast {
			break
		}
	}
	return at
}

// groupLength measures the brackets or braces that a text starts with, and is zero if they are not closed.
func groupLength(text string) int {
	opener := text[0]
	closer := opener + 2 // for both sorts
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case opener:
			depth++
		case closer:
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return 0
}
