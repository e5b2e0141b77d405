package main

import (
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/recount/recount/verify"
)

const description = "Check the claims in Markdown chapters against the Go snippets beside them, " +
	"and publish the result as a book.\n\n" +
	"Exit status: 0, all as expected; 1, a claim was settled but not as expected; " +
	"2, something is broken; 3, nothing is wrong but something was not run."

// helpTexts are too long for the tags of their flags, which name them as helpText:"NAME".
// They are not kong's variables, since it copies all of those several times for each flag.
func helpTexts() map[string]string {
	return map[string]string{
		"auditPath": "The book or chapter to rerun (default: the bundle's own, or else chapters).",
		"browser": "The Chromium, Chrome or Edge that prints a PDF " +
			"(default: the one in RECOUNT_BROWSER, or any that is installed).",
		"cache":        "Keep results here, rather than in your cache folder.",
		"checkFormat":  "What to print: a summary, results.json, GitHub annotations or JUnit XML.",
		"checkPaper":   "Also check the claims and values of the LaTeX paper with this main file.",
		"citeFormat":   "What to print: BibTeX, CSL-JSON, a CITATION.cff or one line of text.",
		"diffBook":     "The book's folder, which is put before each file's name (default: chapters, if it is there).",
		"diffFormat":   "What to print: a list, a comment for a pull request, JSON or GitHub annotations.",
		"engine":       "Which engines run the snippets; auto is yaegi and, where Go is installed, the compiler too.",
		"exportOutput": "Where to write it (default: the chapter's name, or book, with the format's extension).",
		"exportPaper":  "The main file of the LaTeX paper that the values, or the appendix, are for.",
		"exportTo": "What to write: one HTML file, a PDF, LaTeX with its figures and .bib, " +
			"a zip that can be rerun, or the values that a paper prints.",
		"initDir": "The project's folder; the book goes in its subfolder chapters (default: here).",
		"jobs":    "Run this many units at once, rather than one for each processor.",
		"trust": "Run snippets that use the book's own imports, which the type check does not confine " +
			"(or set RECOUNT_TRUST=1).",
		"port":   "The port on 127.0.0.1 (default: 4000, or the next that is free; 0 for any).",
		"sample": "Rerun this many tasks, chosen at random, of each recorded search (default: 3).",
		"tasks":  "Keep finished tasks here, rather than in .recount-tasks in the book. Shards merge through it.",
	}
}

func newParser(cli *commands) *kong.Kong {
	return kong.Must(cli, kong.Name("recount"), kong.Description(description),
		kong.Vars{"version": "recount " + verify.Version(), "book": defaultPath()},
		kong.Vars{"trusted": strconv.FormatBool(trustedByDefault())},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true}),
		kong.PostBuild(fillHelp), kong.PostBuild(showChoices))
}

// fillHelp gives each flag and argument the one of helpTexts that it names.
func fillHelp(parser *kong.Kong) error {
	texts := helpTexts()
	return kong.Visit(parser.Model, func(node kong.Visitable, next kong.Next) error {
		if value, ok := node.(*kong.Value); ok && value.Tag.Has("helpText") {
			value.Help = texts[value.Tag.Get("helpText")]
		}
		return next(nil)
	})
}

// showChoices has the help list the values of each flag that has only a few: --to=html|pdf.
func showChoices(parser *kong.Kong) error {
	return kong.Visit(parser.Model, func(node kong.Visitable, next kong.Next) error {
		if flag, ok := node.(*kong.Flag); ok && flag.Enum != "" {
			flag.PlaceHolder = strings.Join(flag.EnumSlice(), "|")
		}
		return next(nil)
	})
}
