package settings

// This file reads the keys that bear on how a book is checked.

import (
	"cmp"
	"io/fs"
	"math/big"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/book/source"
)

func (r *reader) macros(node *yaml.Node) map[string]string {
	macros := map[string]string{}
	for _, f := range r.fields(node, "macros") {
		name := strings.TrimPrefix(f.key, `\`)
		body := r.scalar(f.value, "a macro")
		_, repeated := macros[name]
		switch {
		case name == "" || strings.Trim(name, letters+strings.ToUpper(letters)) != "":
			r.Errorf(f.pos, "the name of a macro is made of the letters a to z alone, unlike %q", source.Excerpt(f.key))
		case repeated:
			r.Errorf(f.pos, `the macro \%s is given twice`, name)
		case isNull(f.value):
			r.Errorf(f.pos, `the macro \%s is empty; put its text in single quotes`, name)
		case f.value.Style == yaml.DoubleQuotedStyle && strings.ContainsFunc(f.value.Value, unicode.IsControl):
			r.Errorf(r.at(f.value),
				`YAML reads a backslash in double quotes as an escape; put the macro \%s in single quotes`, name)
		default:
			macros[name] = body
		}
	}
	return macros
}

func (r *reader) coverage(f field) *book.Coverage {
	written := strings.TrimSpace(strings.TrimSuffix(f.value.Value, "%"))
	percent, err := strconv.ParseFloat(written, 64)
	inRange := percent >= 0 && percent <= 100 // and no NaN
	switch {
	case err != nil || !inRange:
		r.Errorf(r.at(f.value), "coverage is a percentage from 0 to 100, as in coverage: 90")
	case percent > 0 && percent < 1 && written == f.value.Value:
		r.Errorf(r.at(f.value), "coverage is a percentage: write %.4g for that share, or %s%% if so little is meant",
			100*percent, source.Excerpt(written))
	default:
		return &book.Coverage{Percent: percent, Pos: f.pos}
	}
	return nil
}

// units reads families such as {troy: {grain: 1, pennyweight: 24}}.
func (r *reader) units(node *yaml.Node) (families []book.UnitFamily) {
	for _, entry := range r.fields(node, "units") {
		family := book.UnitFamily{Name: entry.key, Pos: entry.pos, Sizes: map[string]*big.Rat{}}
		for _, f := range r.fields(entry.value, "a family of units (such as troy: {grain: 1, ounce: 480})") {
			switch size := exactSize(f.value.Value); {
			case f.key == "" || strings.ContainsAny(f.key[:1], "0123456789"):
				r.Errorf(f.pos, "a unit has a name and then a size, as in ounce: 480")
			case size == nil:
				r.Errorf(r.at(f.value), "the size of %q must be a number above zero, such as 24, 2.54 or 1/12",
					source.Excerpt(f.key))
			default:
				family.Sizes[f.key] = size
			}
		}
		if r.Swamped() {
			break
		}
		families = append(families, family)
	}
	return families
}

// exactSize reads a positive integer, decimal or fraction of them, or returns nil.
func exactSize(written string) *big.Rat {
	const longest = 100
	if len(written) > longest || strings.Trim(written, "0123456789./ ") != "" {
		return nil
	}
	above, below, _ := strings.Cut(written, "/")
	size, okAbove := new(big.Rat).SetString(strings.TrimSpace(above))
	divisor, okBelow := new(big.Rat).SetString(cmp.Or(strings.TrimSpace(below), "1"))
	if !okAbove || !okBelow || size.Sign() == 0 || divisor.Sign() == 0 || strings.HasSuffix(written, "/") {
		return nil
	}
	return size.Quo(size, divisor)
}

func (r *reader) imports(f field) (imports []book.Path) {
	for _, path := range r.paths(f) {
		if fs.ValidPath(path.Name) && !strings.ContainsAny(path.Name, "@\"'`,;: \t") && path.Name[0] != '-' {
			imports = append(imports, path)
			continue
		}
		r.Errorf(path.Pos, "%q is not an import path, such as gonum.org/v1/gonum/stat; versions belong in go.mod",
			source.Excerpt(path.Name))
	}
	return imports
}
