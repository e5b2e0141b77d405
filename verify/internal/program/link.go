package program

import (
	"cmp"
	"go/ast"
	"go/types"
	"slices"

	"github.com/recount/recount/verify/internal/allowlist"
)

// link records what each piece refers to. A type needs all its methods, since
// any of them may be called through an interface.
func (c *checked) link() {
	for n := range ast.Preorder(c.syntax) {
		if name, ok := n.(*ast.Ident); ok {
			c.linkName(name)
		}
	}
	for p := range c.pieces() {
		obj := c.pkg.Scope().Lookup(p.receiver())
		if obj == nil {
			continue
		}
		if named, ok := types.Unalias(obj.Type()).(*types.Named); ok && named.Obj().Pkg() == c.pkg {
			obj = named.Obj()
		}
		if owner, _ := c.origin(obj.Pos()); owner != nil {
			owner.needs = append(owner.needs, p)
			p.methodOf = owner
		}
	}
}

func (c *checked) linkName(name *ast.Ident) {
	p, offset := c.origin(name.Pos())
	obj := c.info.ObjectOf(name)
	if used := c.info.Uses[name]; used != nil { // an embedded field is also a use of its type
		obj = used
	}
	if p == nil || obj == nil {
		return
	}
	switch pkg, isPackage := obj.(*types.PkgName); {
	case isPackage && name.Name == reserved:
	case isPackage:
		if p.imports == nil {
			p.imports = map[string]string{}
		}
		p.imports[name.Name] = pkg.Imported().Path()
	case obj.Pkg() == nil:
	case obj.Pkg() != c.pkg:
		if reason := allowlist.Refusal(obj); reason != "" {
			p.fail(offset, "%s.%s is not allowed: %s", obj.Pkg().Name(), obj.Name(), reason)
		}
	case c.whole && name.Name == "main" && obj.Parent() == c.pkg.Scope():
		p.edits = append(p.edits, edit{offset, offset + len("main"), wholeMain})
	default:
		owner, at := c.origin(obj.Pos())
		if owner == nil {
			return
		}
		c.refuseHidden(p, offset, obj, owner, at)
		if _, known := p.firstUse[owner]; owner != p && !known {
			if p.firstUse == nil {
				p.firstUse = map[*piece]int{}
			}
			p.needs = append(p.needs, owner)
			p.firstUse[owner] = offset
		}
		if p.block.borrowed() && !owner.block.borrowed() && obj.Parent() == c.pkg.Scope() {
			p.clashes = true
			const clash = "%s has another meaning in %s, whose code this chapter uses: choose another name"
			p.faults = append(p.faults, owner.block.problem(at, clash, name.Name, p.block.code.Pos.File))
		}
	}
}

// refuseHidden finds fault with a use, at an offset in p, of a top-level
// variable that hides a function, type or constant declared nearer to that use.
func (c *checked) refuseHidden(p *piece, offset int, obj types.Object, owner *piece, at int) {
	other := c.pkg.Scope().Lookup(obj.Name())
	if other == nil || other == obj || owner.kind != statements {
		return
	}
	hidden, declared := c.origin(other.Pos())
	before := func(a *piece, i int, b *piece, j int) bool { return cmp.Or(compareBlocks(a.block, b.block), i-j) < 0 }
	topLevel := slices.ContainsFunc(owner.variables(), func(v variable) bool { return v.origin().start == at })
	if topLevel && hidden != nil && hidden.kind == declaration && before(owner, at, hidden, declared) &&
		(before(hidden, declared, p, offset) || p.block == hidden.block && p.block != owner.block) {
		p.fail(offset, "%s could mean the variable at %s or the declaration at %s: rename one of them",
			obj.Name(), owner.block.lineOf(at, p.block), hidden.block.lineOf(declared, p.block))
	}
}

// linkByName adds the references that the type checker may have missed in and
// to broken pieces, so that nothing runs without code that was meant to bear on it.
func (c *checked) linkByName() {
	if !c.anyFault() && !c.lacksAny() {
		return
	}
	unresolved := map[*piece][]string{}
	for p, name := range c.freeNames() {
		if c.info.Uses[name] == nil {
			unresolved[p] = append(unresolved[p], name.Name)
		}
	}
	declared, guessed := map[string]*piece{}, map[string]*piece{}
	for p := range c.pieces() {
		for _, name := range append(p.declares(), p.name) {
			declared[name] = p
		}
		if p.unparsed {
			for _, name := range p.mightDeclare() {
				guessed[name] = p
			}
		}
	}
	variables := map[string]*piece{} // the latest of each name so far
	for p := range c.pieces() {
		for name := range p.mentions() {
			p.need(guessed[name])
			if p.unparsed || slices.Contains(unresolved[p], name) {
				p.need(declared[name])
				p.need(variables[name])
			}
		}
		for _, v := range p.variables() {
			variables[v.name.Name] = p
		}
	}
}

func (p *piece) need(other *piece) {
	if other != nil && other != p {
		p.needs = append(p.needs, other)
	}
}
