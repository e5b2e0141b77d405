package machine

import (
	"container/list"
	"io"
	"math/big"
	rand1 "math/rand"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"

	"github.com/recount/recount/verify/internal/interp/lowered"
)

// quickCall returns the operation that calls a library's function. It is given the numbers of its symbol and site.
func (m *machine) quickCall(numbers []int) func(operands) {
	symbol, site := numbers[0], numbers[1]
	s := m.program.Symbols[symbol]
	name := string(s.Text)
	if s.Kind == lowered.LibraryMethod {
		name = m.types[s.Type].erased.In(0).String() + "." + name
	}
	call := m.withError(name)
	if call == nil {
		_, call = compiledSlices(name, m.types[s.Type].erased)
	}
	if call == nil {
		call = caller(m.symbols[symbol])
	}
	return func(a operands) {
		*m.at = site
		call(a)
		*m.at = 0
	}
}

// withError has the commonest functions that return an error, whose erased types would need
// an adapter. Those of fmt must be called in this way, or they would print boxes wrongly.
func (m *machine) withError(name string) func(operands) {
	switch name {
	case "fmt.Fprint":
		return m.fprinter(func(a operands) string { return m.sprint(*variable[[]any](a[1])) })
	case "fmt.Fprintln":
		return m.fprinter(func(a operands) string { return m.sprintln(*variable[[]any](a[1])) })
	case "fmt.Fprintf":
		return m.fprinter(func(a operands) string { return m.sprintf(a[1].String(), *variable[[]any](a[2])) })
	case "strconv.Atoi":
		return func(a operands) {
			n, err := strconv.Atoi(a[0].String())
			a[1].SetInt(int64(n))
			*variable[any](a[2]) = err
		}
	case "strconv.ParseInt":
		return func(a operands) {
			n, err := strconv.ParseInt(a[0].String(), int(a[1].Int()), int(a[2].Int()))
			a[3].SetInt(n)
			*variable[any](a[4]) = err
		}
	case "*strings.Builder.WriteByte":
		return func(a operands) {
			*variable[any](a[2]) = (*variable[*strings.Builder](a[0])).WriteByte(byte(a[1].Uint()))
		}
	case "*strings.Builder.WriteRune":
		return writer((*strings.Builder).WriteRune)
	case "*strings.Builder.WriteString":
		return writer((*strings.Builder).WriteString)
	}
	return nil
}

// fprinter returns the operation that takes a writer, and then what format needs; and gives what Write does.
func (m *machine) fprinter(format func(operands) string) func(operands) {
	return func(a operands) {
		written, failure := variable[int](a[len(a)-2]), variable[any](a[len(a)-1])
		w, isNative := (*variable[any](a[0])).(io.Writer)
		if !isNative {
			w, _ = m.crossOut(a[0].Value, reflect.TypeFor[io.Writer]()).Interface().(io.Writer)
		}
		n, err := w.Write([]byte(format(a)))
		*written = n
		*failure = unadapted(err)
	}
}

func writer[T any](f func(*strings.Builder, T) (int, error)) func(operands) {
	return func(a operands) {
		n, err := f(*variable[*strings.Builder](a[0]), *variable[T](a[1]))
		a[2].SetInt(int64(n))
		*variable[any](a[3]) = err
	}
}

// caller calls f directly if its type is a common one. f may run lowered code, which reuses the list of operands.
func caller(f reflect.Value) func(operands) {
	switch f := f.Interface().(type) {
	case func(float64) float64:
		return call1(f)
	case func(float64, float64) float64:
		return call2(f)
	case func(uint) int:
		return call1(f)
	case func(uint32) int:
		return call1(f)
	case func(uint64) int:
		return call1(f)
	case func(int) string:
		return call1(f)
	case func(int64, int) string:
		return call2(f)
	case func(rune) rune:
		return call1(f)
	case func(string) string:
		return call1(f)
	case func(string) []string:
		return call1(f)
	case func(string, int) string:
		return call2(f)
	case func(string, string) string:
		return call2(f)
	case func(string, string) []string:
		return call2(f)
	case func([]string, string) string:
		return call2(f)
	case func(*strings.Builder) string:
		return call1(f)
	case func(string, []any) string:
		return call2(f)
	case func([]any) string:
		return call1(f)
	case func(string, string, string) string:
		return call3(f)
	case func(string) int:
		return call1(f)
	case func(*list.List) *list.Element:
		return call1(f)
	case func(*list.Element) *list.Element:
		return call1(f)
	case func(*list.List) int:
		return call1(f)
	case func(*list.List, any) *list.Element:
		return call2(f)
	case func(*list.List, *list.Element) any:
		return call2(f)
	case func(*rand1.Rand) float64:
		return call1(f)
	case func(*rand1.Rand, int) int:
		return call2(f)
	case func(*rand.Rand) uint64:
		return call1(f)
	case func(*big.Int) string:
		return call1(f)
	case func(rune) bool:
		return call1(f)
	case func(string, string) bool:
		return call2(f)
	case func(string, string) int:
		return call2(f)
	case func(string, byte) int:
		return call2(f)
	case func(string, rune) bool:
		return call2(f)
	case func(*rand.Rand) float64:
		return call1(f)
	case func(*rand.Rand, int) int:
		return call2(f)
	case func(int64) *big.Int:
		return call1(f)
	case func(*big.Int, int64) *big.Int:
		return call2(f)
	case func(z, x *big.Int) *big.Int:
		return call2(f)
	case func(*big.Int) int64:
		return call1(f)
	case func(a, b int64) *big.Rat:
		return call2(f)
	case func(x, y *big.Rat) int:
		return call2(f)
	case func(z, x *big.Rat) *big.Rat:
		return call2(f)
	case func(*big.Int) int:
		return call1(f)
	case func(x, y *big.Int) int:
		return call2(f)
	case func(z, x, y *big.Int) *big.Int:
		return call3(f)
	case func(z, x, y *big.Rat) *big.Rat:
		return call3(f)
	}
	inputs := f.Type().NumIn()
	return func(a operands) {
		values := make([]reflect.Value, len(a))
		for i, v := range a {
			values[i] = v.Value
		}
		for i, result := range f.Call(values[:inputs]) {
			values[inputs+i].Set(result)
		}
	}
}

func call1[A, R any](f func(A) R) func(operands) {
	return func(a operands) {
		result := variable[R](a[1])
		*result = f(*variable[A](a[0]))
	}
}

func call2[A, B, R any](f func(A, B) R) func(operands) {
	return func(a operands) {
		result := variable[R](a[2])
		*result = f(*variable[A](a[0]), *variable[B](a[1]))
	}
}

func call3[A, R any](f func(A, A, A) R) func(operands) {
	return func(a operands) {
		result := variable[R](a[3])
		*result = f(*variable[A](a[0]), *variable[A](a[1]), *variable[A](a[2]))
	}
}
