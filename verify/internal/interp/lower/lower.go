package lower

import (
	"fmt"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// A lowerer holds what is known of one program. A refusal unwinds it by panic.
type lowerer struct {
	*instance           // the declaration being lowered
	fn        *function // the core function being written

	fset    *token.FileSet
	user    *source
	program lowered.Program
	pos     token.Pos // in the user's file, for refusals

	context  *types.Context
	typeIDs  typeutil.Map
	symbols  map[symbolKey]int
	sites    map[siteKey]int
	globals  map[any]string   // package-level names of the core, by what they stand for
	declared map[string]value // its variables and constants, by name
	pending  []func()         // functions still to write
	decls    strings.Builder  // the core's declarations
	prologue strings.Builder  // statements that run before anything of the user's
	names    int
	calls    int // how many calls have been written

	hasty      bool
	routines   map[instanceKey]*routine
	copiedSize int              // the size of the routines copied in place of calls
	realCalls  map[callKey]bool // that must not be copied; nil if none may be
	found      candidates
	candidates *candidates // what the last attempt found; nil if this is the first
	mustRedo   bool        // this attempt has learnt something that it needed earlier

	initialisesEarly bool // some calls through interfaces are refused: see initialisePackage
}

// maxAttempts bounds how often a program is lowered before all its calls are left as they are.
const maxAttempts = 8

// File lowers one file of package main. A hasty program is faster, but cannot say why it panics.
func File(src string, hasty bool) (*lowered.Program, *lowered.Refusal) {
	fset := token.NewFileSet()
	user, err := newSource(fset, "main", src)
	if err != nil {
		return nil, &lowered.Refusal{Construct: fmt.Sprintf("code that does not compile (%v)", err)}
	}
	realCalls := map[callKey]bool{}
	var found *candidates
	for attempt := 1; ; attempt++ {
		if attempt == maxAttempts {
			realCalls = nil
		}
		l := &lowerer{
			fset:       fset,
			user:       user,
			program:    lowered.Program{Hasty: hasty},
			context:    types.NewContext(),
			symbols:    map[symbolKey]int{},
			sites:      map[siteKey]int{},
			globals:    map[any]string{},
			declared:   map[string]value{},
			hasty:      hasty,
			routines:   map[instanceKey]*routine{},
			realCalls:  realCalls,
			candidates: found,
		}
		if refusal := l.attempt(); refusal != nil {
			return nil, refusal
		}
		if !l.mustRedo {
			return &l.program, nil
		}
		found = &l.found
	}
}

func (l *lowerer) attempt() (refusal *lowered.Refusal) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *lowered.Refusal:
			refusal = r
		default:
			construct := fmt.Sprintf("code that the rewrite for yaegi fails on (%v)", r)
			refusal = &lowered.Refusal{Pos: l.fset.Position(l.pos), Construct: construct}
		}
	}()
	l.lowerProgram()
	return nil
}

// lowerProgram writes the functions that initialisation and main can reach, and no others.
func (l *lowerer) lowerProgram() {
	main, ok := l.user.pkg.Scope().Lookup("main").(*types.Func)
	if !ok {
		l.refuse("a program without func main")
	}
	l.pos = main.Pos()
	l.instance = newInstance(l.user)
	l.site(main.Pos())
	if l.user.usesJSON {
		l.prepareJSON()
	}
	l.declareFunction("run", signature(nil, nil), func([]value) {
		l.initialisePackage()
		for _, fn := range append(l.user.inits, main) {
			l.emit("%s()", l.functionFor(l.instantiate(l.user, fn, nil, 0)))
		}
	})
	for i := 0; i < len(l.pending); i++ {
		l.pending[i]()
	}
	const file = "package main\nimport . %q\nvar at int\n%sfunc main() {\nStart(&at)\n%srun()\nEnd()\n}\n"
	l.program.Source = fmt.Sprintf(file, lowered.Import, &l.decls, &l.prologue)
}

func (l *lowerer) refuse(format string, args ...any) {
	panic(&lowered.Refusal{Pos: l.fset.Position(l.pos), Construct: fmt.Sprintf(format, args...)})
}

// at notes the place that a refusal would name. Inside a library that stays the user's call.
func (l *lowerer) at(pos token.Pos) {
	if l.source == l.user && pos.IsValid() {
		l.pos = pos
	}
}

type siteKey struct {
	pos      token.Pos
	doubtful bool
}

// site returns the number under which a panic at pos is reported.
func (l *lowerer) site(pos token.Pos) int { return l.siteOf(siteKey{pos: pos}) }

func (l *lowerer) siteOf(key siteKey) int {
	if l.blamed != 0 {
		return l.blamed
	}
	if l.sites[key] == 0 {
		l.program.Sites = append(l.program.Sites, lowered.Site{Pos: l.fset.Position(key.pos), Doubtful: key.doubtful})
		l.sites[key] = len(l.program.Sites)
	}
	return l.sites[key]
}

// refusingSite is site for a panic that is to become a refusal.
func (l *lowerer) refusingSite(pos token.Pos) int {
	site := l.site(pos)
	return min(site, -site)
}

// name returns a name that nothing else in the core has.
func (l *lowerer) name(prefix string) string {
	l.names++
	return prefix + strconv.Itoa(l.names)
}

// introduce notes a new variable or constant of the core.
func (l *lowerer) introduce(v value) value {
	l.declared[v.code] = v
	return v
}

// global returns the package-level variable that stands for key, and whether it is new.
func (l *lowerer) global(key any, t types.Type) (name string, isNew bool) {
	if name, ok := l.globals[key]; ok {
		return name, false
	}
	name = l.name("g")
	l.globals[key] = name
	l.introduce(value{code: name, typ: t, class: local})
	fmt.Fprintf(&l.decls, "var %s %s\n", name, l.spell(t))
	return name, true
}
