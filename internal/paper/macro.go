package paper

import (
	"slices"
	"strings"
)

// A claim may use a macro of the paper only if that surely has one meaning:
//
//	\newcommand{\n}{342}                  \n is 342
//	\newcommand{\n}{342} \let\n\other     a claim that uses \n is an error, and no guess

// define keeps a macro with no optional argument. Its body is then scanned as any text.
func (s *scanner) define() {
	start := s.at
	name := s.macroName()
	s.argument('[')
	body, plain := s.argument('{')
	s.at = start
	if known, ok := s.macros[name]; !plain || ok && known != body || s.redefined[name] {
		s.forget(name)
		return
	}
	s.macros[name] = body
}

// mayRedefine knows the other commands that give a macro a meaning, such as \edef and \RenewDocumentCommand.
func mayRedefine(command string) bool {
	endings := []string{"def", "Command", "command", "Copy", "cmd", "macro", "Macro", "appto", "preto", `\let`, "cslet"}
	isEnding := func(ending string) bool { return strings.HasSuffix(command, ending) }
	return !strings.HasPrefix(command, `\if`) && slices.ContainsFunc(endings, isEnding)
}

// redefine forgets the macro that the command under way gives a meaning, which recount does not follow.
func (s *scanner) redefine() {
	start := s.at
	s.forget(s.macroName())
	s.at = start
}

func (s *scanner) forget(macro string) {
	s.redefined[macro] = true
	delete(s.macros, macro)
}

// macroName reads {\n}, or \n#1#2, or \csname n\endcsname, and returns the name without its backslash.
func (s *scanner) macroName() string {
	s.at = len(s.text) - len(strings.TrimPrefix(s.text[s.at:], "*"))
	name, braced := s.argument('{')
	if !braced {
		s.skipBlanks()
		name = commandAt(s.text[s.at:])
		s.at += len(name)
		s.at = len(s.text) - len(strings.TrimLeft(s.text[s.at:], "#123456789"))
	}
	if name == `\csname` {
		s.skipBlanks()
		name, _, _ = strings.Cut(s.text[s.at:min(len(s.text), s.at+maxName)], `\endcsname`)
	}
	return strings.TrimPrefix(name, `\`)
}
