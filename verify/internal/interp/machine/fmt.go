package machine

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
)

// formatter returns what stands in for one of fmt's printing functions, or nil.
// Those that take a writer are in quick.go.
// A box prints itself; these see to what fmt does without asking the operand.
func (m *machine) formatter(name string) any {
	switch name {
	case "fmt.Sprint":
		return m.sprint
	case "fmt.Sprintln":
		return m.sprintln
	case "fmt.Sprintf":
		return m.sprintf
	case "fmt.Errorf":
		return m.errorf
	case "fmt.Print":
		return func(args []any) (int, error) { return os.Stdout.WriteString(m.sprint(args)) }
	case "fmt.Println":
		return func(args []any) (int, error) { return os.Stdout.WriteString(m.sprintln(args)) }
	case "fmt.Printf":
		return func(format string, args []any) (int, error) { return os.Stdout.WriteString(m.sprintf(format, args)) }
	case "fmt.Append":
		return func(b []byte, args []any) []byte { return append(b, m.sprint(args)...) }
	case "fmt.Appendln":
		return func(b []byte, args []any) []byte { return append(b, m.sprintln(args)...) }
	case "fmt.Appendf":
		return func(b []byte, format string, args []any) []byte { return append(b, m.sprintf(format, args)...) }
	}
	return nil
}

// checked returns what print makes of args, unless fmt has complained in words that would name our types.
func (m *machine) checked(args []any, print func() string) string {
	site := *m.at
	m.guards++ // fmt catches the panics of the methods that it calls
	text := print()
	m.guards--
	if !strings.Contains(text, "%!") && !slices.ContainsFunc(args, mayHoldOurs) {
		return text
	}
	misfit := strings.Contains(text, "%!") || strings.Contains(text, reflect.TypeFor[errorAdapter]().String())
	if strings.Contains(text, "(PANIC=") || misfit && slices.ContainsFunc(args, mayHoldOurs) {
		m.refuse(site, "a format that does not fit its operands")
	}
	return text
}

// mayHoldOurs allows for a library's error that wraps one of the program's.
func mayHoldOurs(x any) bool {
	_, isError := x.(error)
	return isError || isOurs(x)
}

func isOurs(x any) bool {
	switch x.(type) {
	case box, imitation:
		return true
	}
	return false
}

func (m *machine) sprintln(args []any) string {
	return m.checked(args, func() string { return fmt.Sprintln(args...) })
}

func (m *machine) sprint(args []any) string {
	isString := func(x any) bool {
		_, isError := x.(imitation)
		return !isError && reflect.ValueOf(unbox(x)).Kind() == reflect.String
	}
	return m.checked(args, func() string {
		var text []byte
		for i, arg := range args {
			if i > 0 && !isString(arg) && !isString(args[i-1]) {
				text = append(text, ' ')
			}
			text = fmt.Append(text, arg)
		}
		return string(text)
	})
}

func (m *machine) sprintf(format string, args []any) string {
	format, operands := m.resolve(format, args)
	return m.checked(args, func() string { return fmt.Sprintf(format, operands...) })
}

func (m *machine) errorf(format string, args []any) (err error) {
	format, operands := m.resolve(format, args)
	m.checked(args, func() string {
		err = fmt.Errorf(format, operands...)
		return err.Error()
	})
	return err
}

// resolve rewrites a format and its operands for %T, %p, %w and *, which go by an operand's real type.
func (m *machine) resolve(format string, args []any) (string, []any) {
	if !slices.ContainsFunc(args, isOurs) {
		return format, args
	}
	text, operands := []byte(format), slices.Clone(args)
	next, indexed, special := 0, false, false
	for i := 0; i < len(text); i++ {
		if text[i] != '%' {
			continue
		}
		for i++; i < len(text) && strings.IndexByte("+-# .0123456789*[]", text[i]) >= 0; i++ {
			indexed = indexed || text[i] == '['
			if text[i] == '*' && next < len(operands) {
				operands[next], special = unbox(operands[next]), true
				next++
			}
		}
		if i == len(text) || text[i] == '%' {
			continue
		}
		special = special || strings.IndexByte("Tpw", text[i]) >= 0
		if next < len(operands) && isOurs(operands[next]) {
			text[i], operands[next] = m.resolveVerb(text[i], operands[next])
		}
		next++
	}
	if indexed && special {
		m.refuseCall("%%T, %%p, %%w or * in a format that numbers its operands")
	}
	return string(text), operands
}

func (m *machine) resolveVerb(verb byte, operand any) (byte, any) {
	switch b, isBox := operand.(box); verb {
	case 'T':
		return 's', m.typeName(operand)
	case 'p':
		m.refuseCall("printing an address")
	case 'w':
		if isBox && b.has("Error", "func() string") {
			return verb, m.adapter(b, reflect.TypeFor[error]())
		}
	}
	return verb, operand
}
