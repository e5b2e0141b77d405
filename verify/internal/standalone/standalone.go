// Package standalone lays a book's snippets out as an ordinary Go module that
// recomputes their results. The packages below it are copied into that module.
package standalone

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/internal/parallel"
	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/internal/compile"
	"github.com/recount/recount/verify/internal/harness"
	"github.com/recount/recount/verify/internal/judge"
	"github.com/recount/recount/verify/internal/long/record"
	"github.com/recount/recount/verify/internal/program"
	"github.com/recount/recount/verify/internal/standalone/rerun"
)

// UsualPath is that of the module, unless its snippets import a package that only another path may.
const UsualPath = "bundle"

const mainFile = `// This program recomputes the results of the chapters in book/ from the code in
// snippets/, and fails if any differs from results.json. See README.md.
package main

import (
	"os"

	"%s/internal/rerun"
)

func main() { os.Exit(rerun.Main()) }
`

// Module returns the module's files by name. Its program expects the book's
// sources in the folder book, results.json and a list of checksums beside it.
// code is that of the book's chapters. support holds the sources of the packages that it needs, laid out as under
// verify/.
func Module(
	b *book.Book, code []*program.Chapter, home compile.Home, support ...fs.FS,
) (map[string][]byte, error) {
	files := map[string][]byte{
		"go.mod":                          home.GoMod(),
		"main.go":                         fmt.Appendf(nil, mainFile, home.Path),
		"internal/checksums/checksums.go": checksums.Source,
		"internal/parallel/parallel.go":   parallel.Source,
		"internal/harness/start.go":       []byte(harness.StartUp),
	}
	sources := map[string]string{}
	for _, tree := range support {
		if err := copySupport(sources, tree); err != nil {
			return nil, err
		}
	}
	plan := rerun.Plan{Switches: compile.Switches, Modules: home.Modules()}
	digits := len(strconv.Itoa(len(b.Chapters)))
	for i, ch := range b.Chapters {
		folder := fmt.Sprintf("%0*d-%s", digits, i+1, slug(ch.File))
		plan.Chapters = append(plan.Chapters, addChapter(sources, ch, code[i], folder))
	}
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		formatted, err := rehome(sources[name], home.Path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		files[name] = formatted
	}
	text, err := json.MarshalIndent(plan, "", " ")
	files[rerun.PlanFile] = append(text, '\n')
	return files, err
}

// copySupport puts every package directly under internal.
func copySupport(sources map[string]string, tree fs.FS) error {
	return fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") {
			return err
		}
		text, err := fs.ReadFile(tree, name)
		sources[path.Join("internal", path.Base(path.Dir(name)), path.Base(name))] = string(text)
		return err
	})
}

// rehome points a file's imports of recount's packages at their copies, drops import names that only repeat the
// package's own, and formats it.
func rehome(source, modulePath string) ([]byte, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for _, spec := range file.Imports {
		imported := strings.Trim(spec.Path.Value, `"`)
		own := strings.HasPrefix(imported, compile.Module+"/")
		if own {
			spec.Path.Value = strconv.Quote(path.Join(modulePath, "internal", path.Base(imported)))
		}
		nameIsKnown := own || slices.Contains(allowlist.Paths(), imported)
		if nameIsKnown && spec.Name != nil && spec.Name.Name == path.Base(imported) {
			spec.Name = nil
		}
	}
	var out bytes.Buffer
	err = format.Node(&out, fset, file)
	return out.Bytes(), err
}

// slug makes a file's name fit for an import path.
func slug(file string) string {
	stem := strings.ToLower(strings.TrimSuffix(file, path.Ext(file)))
	words := strings.FieldsFunc(stem, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	if name := strings.Join(words, "-"); name != "" {
		return name[:min(len(name), 40)]
	}
	return "chapter"
}

// programFile is filled with a chapter's name, its code, and the calls of its units.
const programFile = `// The snippets of %q.
// Each function that main lists runs blocks that share variables, in a process of its own.
%s
func main() {
_recount.Run(
%s)
}
`

// addChapter writes a program for the chapter's shared code, and one for each block that is a whole program.
// Code that uses other imports has another.
func addChapter(sources map[string]string, ch *book.Chapter, code *program.Chapter, name string) rerun.Chapter {
	planned := rerun.Chapter{File: ch.File, Units: []rerun.Unit{}}
	planned.Data, planned.Numbers = dataOnPage(ch)
	var programs [][]*program.Unit
	for _, alike := range program.ByImports(code.Units) {
		programs = append(programs, program.Group(alike)...)
	}
	for n, units := range programs {
		folder := name
		if n > 0 {
			folder += fmt.Sprint("-line-", units[0].Blocks[0].Pos.Line)
		}
		var calls strings.Builder
		for i, u := range units {
			unit := rerun.Unit{Program: folder, Number: i, Long: u.Long, Tasks: u.Tasks}
			for _, block := range u.Blocks {
				unit.Blocks = append(unit.Blocks, block.Pos.Line)
			}
			if u.Long {
				unit.Code = u.Digest(len(u.Blocks))
				planned.Record = record.FileFor(ch.File)
			}
			planned.Units = append(planned.Units, unit)
			fmt.Fprintf(&calls, "%s, // %s\n", program.Entry(i), blocksAt(unit.Blocks))
		}
		text := program.Package("main", units, 0, false)
		sources[path.Join("snippets", folder, "main.go")] = fmt.Sprintf(programFile, "book/"+ch.File, text, &calls)
	}
	return planned
}

// dataOnPage returns the text of each data span and fence, and the value of each that reads as a number.
func dataOnPage(ch *book.Chapter) (texts, numbers map[string]string) {
	texts, numbers = map[string]string{}, map[string]string{}
	for _, data := range ch.Data {
		texts[data.Name] = data.Text
		if number, err := judge.Number(data, ch); err == nil {
			numbers[data.Name] = number.RatString()
		}
	}
	return texts, numbers
}

func blocksAt(lines []int) string {
	if len(lines) == 1 {
		return fmt.Sprint("the block at line ", lines[0])
	}
	return "the blocks at lines " + strings.ReplaceAll(strings.Trim(fmt.Sprint(lines), "[]"), " ", ", ")
}
