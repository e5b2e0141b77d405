package lower

import (
	"fmt"
	"go/ast"
	"go/types"
)

// maxInstances bounds how far generic code may multiply.
const maxInstances = 20_000

// An instance is a declared function with its type parameters, if any, filled in.
type instance struct {
	*source
	*body        // the function or function literal being lowered
	arguments    map[*types.TypeParam]types.Type
	localTypes   map[*types.Named]*types.Named
	locals       map[*types.Var]value
	blamed       int     // if not 0, the site that takes the blame for every panic here
	outline      outline // of the statement being lowered
	appended     appended
	initialising bool // this is the initialiser of a package-level variable
}

func newInstance(s *source) *instance {
	return &instance{
		source:     s,
		arguments:  map[*types.TypeParam]types.Type{},
		localTypes: map[*types.Named]*types.Named{},
		locals:     map[*types.Var]value{},
	}
}

type instanceKey struct {
	fn        *types.Func
	arguments string
	caller    int
}

// instantiate returns a declared function or method, which takes its receiver as its first argument.
func (l *lowerer) instantiate(from *source, fn *types.Func, arguments []types.Type, caller int) *routine {
	key := instanceKey{fn: fn.Origin(), caller: caller}
	for _, t := range arguments {
		key.arguments += l.spell(t)
	}
	if r := l.routines[key]; r != nil {
		return r
	}
	inst := newInstance(from)
	inst.blamed = caller
	sig := key.fn.Signature()
	for i, t := range arguments {
		if sig.Recv() != nil {
			inst.arguments[sig.RecvTypeParams().At(i)] = t
		} else {
			inst.arguments[sig.TypeParams().At(i)] = t
		}
	}
	outer := l.instance
	l.instance = inst
	concrete := l.concrete(sig).(*types.Signature)
	if sig.Recv() != nil {
		concrete = withReceiver(l.concrete(sig.Recv().Type()), concrete)
	}
	l.instance = outer
	decl := from.funcs[key.fn]
	write := func(params []value) {
		l.at(decl.Pos())
		if decl.Body == nil {
			l.refuse("a function without a body")
		}
		l.lowerBody(sig, params, decl.Body, "")
	}
	l.routines[key] = &routine{key: key, node: decl, scope: inst, pos: l.pos, sig: concrete, write: write}
	return l.routines[key]
}

// functionFor names the function of the core that r is, and arranges that it is written once.
func (l *lowerer) functionFor(r *routine) string {
	if name, ok := l.globals[r.key]; ok {
		return name
	}
	if len(l.pending) > maxInstances {
		l.refuse("a program of more than %d functions", maxInstances)
	}
	name := l.name("f")
	l.globals[r.key] = name
	l.pending = append(l.pending, func() {
		l.pos = r.pos
		l.declareFunction(name, r.sig, func(params []value) { l.writeRoutine(r, params) })
	})
	return name
}

// typeOf returns the type of e in this instance.
func (l *lowerer) typeOf(e ast.Expr) types.Type { return l.concrete(types.Default(l.info.TypeOf(e))) }

// hasGenericType reports whether the type of e depends on the instance.
func (l *lowerer) hasGenericType(e ast.Expr) bool {
	return !types.Identical(l.info.TypeOf(e), l.typeOf(e))
}

// hasParameterType reports whether the type of e is a type parameter.
func (s *source) hasParameterType(e ast.Expr) bool {
	_, ok := types.Unalias(s.info.TypeOf(e)).(*types.TypeParam)
	return ok
}

// concrete puts the instance's type arguments in place of its type parameters.
func (l *lowerer) concrete(t types.Type) types.Type {
	if len(l.arguments) == 0 {
		return t
	}
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return t
	case *types.TypeParam:
		return l.arguments[t]
	case *types.Pointer:
		return types.NewPointer(l.concrete(t.Elem()))
	case *types.Slice:
		return types.NewSlice(l.concrete(t.Elem()))
	case *types.Array:
		return types.NewArray(l.concrete(t.Elem()), t.Len())
	case *types.Map:
		return types.NewMap(l.concrete(t.Key()), l.concrete(t.Elem()))
	case *types.Chan:
		return types.NewChan(t.Dir(), l.concrete(t.Elem()))
	case *types.Tuple:
		return tuple(l.concreteAll(typesOf(t)))
	case *types.Signature:
		params, results := l.concreteAll(typesOf(t.Params())), l.concreteAll(typesOf(t.Results()))
		return types.NewSignatureType(nil, nil, nil, tuple(params), tuple(results), t.Variadic())
	case *types.Struct:
		var fields []*types.Var
		var tags []string
		for f := range t.Fields() {
			fields = append(fields, types.NewField(f.Pos(), f.Pkg(), f.Name(), l.concrete(f.Type()), f.Embedded()))
			tags = append(tags, t.Tag(len(tags)))
		}
		return types.NewStruct(fields, tags)
	case *types.Interface:
		var methods []*types.Func
		for m := range t.Methods() {
			sig := l.concrete(m.Signature()).(*types.Signature)
			methods = append(methods, types.NewFunc(m.Pos(), m.Pkg(), m.Name(), sig))
		}
		return types.NewInterfaceType(methods, nil).Complete()
	case *types.Named:
		return l.concreteNamed(t)
	}
	panic(fmt.Sprintf("unknown type %s", t))
}

func (l *lowerer) concreteAll(list []types.Type) []types.Type {
	for i, t := range list {
		list[i] = l.concrete(t)
	}
	return list
}

func (l *lowerer) concreteNamed(t *types.Named) types.Type {
	if obj := t.Obj(); obj.Pkg() == l.pkg && obj.Parent() != l.pkg.Scope() {
		return l.localType(t)
	}
	if t.TypeArgs().Len() == 0 {
		return t
	}
	named, err := types.Instantiate(l.context, t.Origin(), l.concreteAll(typeArguments(t.TypeArgs())), false)
	if err != nil {
		panic(err)
	}
	return named
}

// localType returns this instance's own copy of a type declared in a generic function.
func (l *lowerer) localType(t *types.Named) types.Type {
	if t.TypeArgs().Len() > 0 {
		l.refuse("a generic type declared in a generic function")
	}
	if named, ok := l.localTypes[t]; ok {
		return named
	}
	named := types.NewNamed(types.NewTypeName(t.Obj().Pos(), l.pkg, t.Obj().Name()+unsureMark, nil), nil, nil)
	l.localTypes[t] = named
	named.SetUnderlying(l.concrete(t.Underlying()))
	return named
}

func typeArguments(list *types.TypeList) (arguments []types.Type) {
	for t := range list.Types() {
		arguments = append(arguments, t)
	}
	return arguments
}
