package compile

import (
	"context"
	"errors"
	"fmt"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/recount/recount/verify/internal/allowlist"
	"github.com/recount/recount/verify/internal/harness"
	"github.com/recount/recount/verify/internal/long/guard"
	"github.com/recount/recount/verify/internal/program"
)

// Module is the path of the module that units are built in. It is recount's own, so that nb keeps its import path.
var Module = strings.TrimSuffix(allowlist.NB, "/verify/nb")

// Switches turn off the two optimisations that a program can observe: fused multiply-add, and stack buffers for
// append, which change capacities. In their patterns n stands for nowhere, and q for quietly.
const Switches = "-d=fmahash=qn,variablemakehash=qn"

// mostInPackage is how many units share a package, so that a large book still keeps every core busy.
const mostInPackage = 200

// buildLimit bounds one go build, which may first have to compile the standard library.
const buildLimit = 10 * time.Minute

// A Binary is where a unit can be run, or why it cannot.
type Binary struct {
	Executable string
	Unit       int // its number in the executable

	Err error
	Pos token.Position // of the error in the unit's source, if known
}

// Binaries are those of the units of one build.
type Binaries = map[*program.Unit]Binary

// Build compiles the units in dir, an empty folder, with as few links as it
// can. support holds the source of nb and the harness, laid out as under verify/.
// A unit that the compiler rejects fails alone.
func (t *Toolchain) Build(ctx context.Context, dir string, home Home, support fs.FS, units []*program.Unit) Binaries {
	b := &builder{Toolchain: t, home: home, dir: dir, binaries: Binaries{}, unguarded: map[*program.Unit]error{}}
	b.write("go.mod", string(home.GoMod()))
	// The go command locks go.mod, which fails where there is no flock, unless it reads it through an overlay.
	b.write("overlay.json", `{"Replace": {"go.mod": "go.mod"}}`)
	err := fs.WalkDir(support, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(support, name)
		b.write("verify/"+name, string(text))
		return err
	})
	b.err = errors.Join(b.err, err)
	b.write("verify/internal/harness/start.go", harness.StartUp)
	b.build(ctx, units)
	for u, err := range b.unguarded {
		refused := Binary{Err: err}
		if at, ok := errors.AsType[*guard.Error](err); ok {
			refused.Pos = at.Pos
		}
		b.binaries[u] = refused
	}
	return b.binaries
}

type builder struct {
	*Toolchain
	home      Home
	dir       string
	packages  int
	binaries  Binaries
	unguarded map[*program.Unit]error
	err       error // the first in writing a file
}

// build builds the units together or, if the compiler finds fault with one, by halves.
func (b *builder) build(ctx context.Context, units []*program.Unit) {
	var mains []string
	for _, alike := range program.ByImports(units) {
		mains = append(mains, b.writeMains(alike)...)
	}
	out, err := b.goBuild(ctx, mains)
	if err == nil {
		return
	}
	if len(units) > 1 && ctx.Err() == nil && strings.HasPrefix(out, "# "+b.home.Path) {
		b.build(ctx, units[:len(units)/2])
		b.build(ctx, units[len(units)/2:])
		return
	}
	for _, u := range units {
		b.binaries[u] = b.explain(out, err)
	}
}

// writeMains writes as few main packages as can hold the units, and returns their paths.
func (b *builder) writeMains(units []*program.Unit) (mains []string) {
	var shared []*program.Unit
	for _, u := range units {
		if u.Alone || u.Tasks {
			mains = append(mains, b.writeMain([]*program.Unit{u}))
		} else {
			shared = append(shared, u)
		}
	}
	var together [][]*program.Unit
	for _, set := range program.Pack(shared, mostInPackage) {
		if slices.ContainsFunc(set, func(u *program.Unit) bool { return u.NamesPackage }) {
			mains = append(mains, b.writeMain(set))
		} else {
			together = append(together, set)
		}
	}
	if len(together) > 0 {
		mains = append(mains, b.writeMain(together...))
	}
	return mains
}

func (b *builder) goBuild(ctx context.Context, mains []string) (string, error) {
	if b.err != nil {
		return "", b.err
	}
	start := []string{"build", "-overlay=overlay.json", "-ldflags=-s -w", "-o", "bin" + string(filepath.Separator)}
	out, err := b.run(ctx, buildLimit, b.dir, slices.Concat(start, b.home.Flags(), mains)...)
	if strings.HasPrefix(out, "go: failed to trim cache: ") { // which it tries last, and cannot do without flock
		return "", nil
	}
	return out, err
}

// mainFile is filled with the path of the harness, other imports, and the units' functions.
const mainFile = "package main\nimport _recount %q\n%s\nfunc main() { _recount.Run(\n%s) }\n"

// writeMain writes a main package that can run any of the units, and returns
// its path. A single set of them stands in it; several get a package each.
func (b *builder) writeMain(sets ...[]*program.Unit) string {
	name := b.newPackage()
	executable := filepath.Join(b.dir, "bin", path.Base(name))
	if runtime.GOOS == "windows" {
		executable += ".exe"
	}
	var imports, entries strings.Builder
	n := 0
	for _, set := range sets {
		folder := name
		clause := "main"
		qualifier := ""
		if len(sets) > 1 {
			folder = b.newPackage()
			clause = "chapter"
			fmt.Fprintf(&imports, "import %s %q\n", path.Base(folder), path.Join(Module, folder))
			qualifier = path.Base(folder) + "."
		}
		source, err := guarded(program.Package(clause, set, n, true), set[0])
		if err != nil {
			b.unguarded[set[0]] = err
		}
		b.write(folder+"/units.go", source)
		for _, u := range set {
			entries.WriteString(qualifier + program.Entry(n) + ",\n")
			b.binaries[u] = Binary{Executable: executable, Unit: n}
			n++
		}
	}
	b.write(name+"/main.go", fmt.Sprintf(mainFile, allowlist.Harness, &imports, &entries))
	return "./" + name
}

// guarded returns the source of a unit with tasks as package guard rewrites it, and any other as it is.
func guarded(source string, u *program.Unit) (string, error) {
	if !u.Tasks {
		return source, nil
	}
	rewritten, err := guard.Rewrite(source, u.Importer())
	if err != nil {
		return source, err
	}
	return rewritten, nil
}

// newPackage names a folder from which the harness, being internal, may be imported.
func (b *builder) newPackage() string {
	b.packages++
	return fmt.Sprint("verify/p", b.packages)
}

func (b *builder) write(name, text string) {
	name = filepath.Join(b.dir, filepath.FromSlash(name))
	content := []byte(b.home.rehome(text))
	if b.err == nil {
		b.err = errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, content, 0o666))
	}
}

func (b *builder) explain(out string, err error) Binary {
	inChapter := regexp.MustCompile(`(?m)^(\S*\.md):(\d+)(?::(\d+))?(?:\[.*?\])?: (.*)`)
	if found := inChapter.FindStringSubmatch(out); found != nil {
		line, _ := strconv.Atoi(found[2])
		column, _ := strconv.Atoi(found[3])
		pos := token.Position{Filename: found[1], Line: line, Column: column}
		return Binary{Err: errors.New("the compiler rejects it: " + found[4]), Pos: pos}
	}
	return Binary{Err: fmt.Errorf("go build failed: %.300s", strings.ReplaceAll(reason(out, err), b.dir, "."))}
}
