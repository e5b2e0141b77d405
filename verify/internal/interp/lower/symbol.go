package lower

import (
	"go/constant"
	"go/types"
	"strconv"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

type symbolKey struct {
	kind lowered.SymbolKind
	typ  int
	text string
}

func (l *lowerer) symbol(kind lowered.SymbolKind, t types.Type, text string) value {
	key := symbolKey{kind, l.typeID(t), text}
	id, ok := l.symbols[key]
	if !ok {
		id = len(l.program.Symbols)
		l.symbols[key] = id
		l.program.Symbols = append(l.program.Symbols, lowered.Symbol{Kind: kind, Type: key.typ, Text: []byte(text)})
	}
	v := value{code: "S" + strconv.Itoa(id), typ: t, class: symbol}
	if kind == lowered.Constant && !ok {
		l.introduce(v)
	}
	return v
}

// constant returns c as a value of the basic type t. yaegi never sees a literal.
func (l *lowerer) constant(c constant.Value, t types.Type) value {
	float := func(c constant.Value) string {
		f, _ := constant.Float64Val(c)
		if t.Underlying().(*types.Basic).Kind() == types.Float32 {
			narrow, _ := constant.Float32Val(c)
			f = float64(narrow)
		}
		if f == 0 {
			return "0" // a constant is never -0
		}
		return strconv.FormatFloat(f, 'g', -1, 64)
	}
	switch {
	case has(t, types.IsString):
		return l.symbol(lowered.Constant, t, constant.StringVal(c))
	case has(t, types.IsBoolean):
		return l.symbol(lowered.Constant, t, c.String())
	case has(t, types.IsFloat):
		return l.symbol(lowered.Constant, t, float(constant.ToFloat(c)))
	case has(t, types.IsComplex):
		return l.symbol(lowered.Constant, t, float(constant.Real(c))+" "+float(constant.Imag(c)))
	}
	v := l.symbol(lowered.Constant, t, constant.ToInt(c).ExactString())
	v.natural = constant.Sign(c) >= 0
	return v
}

func (l *lowerer) number(n int, t types.Type) value {
	return l.constant(constant.MakeInt64(int64(n)), t)
}

func (l *lowerer) truth(b bool, t types.Type) value { return l.constant(constant.MakeBool(b), t) }

func (l *lowerer) integer(n int) value  { return l.number(n, intType()) }
func (l *lowerer) boolean(b bool) value { return l.constant(constant.MakeBool(b), boolType()) }
func (l *lowerer) text(s string) value  { return l.constant(constant.MakeString(s), stringType()) }

// symbolOf returns what v, a symbol, stands for.
func (l *lowerer) symbolOf(v value) lowered.Symbol { return l.program.Symbols[symbolNumber(v)] }

func symbolNumber(v value) int {
	id, _ := strconv.Atoi(v.code[1:])
	return id
}

// truthValue returns the value of v, if it is a constant bool.
func (l *lowerer) truthValue(v value) (truth, ok bool) {
	if v.class != symbol || !has(v.typ, types.IsBoolean) {
		return false, false
	}
	return string(l.symbolOf(v).Text) == "true", true
}

// integerValue returns the value of v, if it is a constant that fits an int.
func (l *lowerer) integerValue(v value) (int, bool) {
	if v.class != symbol || !has(v.typ, types.IsInteger) {
		return 0, false
	}
	sym := l.symbolOf(v)
	n, err := strconv.Atoi(string(sym.Text))
	return n, err == nil && sym.Kind == lowered.Constant
}
