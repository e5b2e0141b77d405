package judge

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/calc"
)

// Number reads the whole of a data span or fence as one number, as a claim would be read. It answers nb.Int and
// nb.Rat. The chapter is the one that holds the data.
func Number(data *book.Data, ch *book.Chapter) (*big.Rat, error) {
	text := wordingOf(data.Content, data.Text, ch.TeX)
	if text.fault != nil {
		return nil, text.fault
	}
	options, err := optionsFor(data.Unit, ch)
	if err != nil {
		return nil, err
	}
	n, err := readNumber(text.line(), options, new(calc.Env))
	rival := asNoQuotient(text.line(), options)
	switch {
	case err != nil:
		return nil, err
	case n.Falsehood != nil:
		return nil, errors.New(n.Falsehood.String())
	case !n.Tests[0].IsEquality():
		return nil, errors.New("it is a relation, and not one number")
	case rival != "" && isNumberLine(rival, options): // 4 to 1 is no range
		return nil, fmt.Errorf("it %w, as a quotient or as %q", calc.ErrAmbiguous, clip(calc.Show(rival)))
	case strings.HasSuffix(text.line(), "…"), strings.HasSuffix(text.line(), "..."):
		return nil, errors.New("its dots leave digits out")
	case !n.Tests[0].Value.IsRational():
		return nil, errors.New("it is not known to be rational")
	}
	return new(big.Rat).Set(n.Tests[0].Value.Rat()), nil
}

func isNumberLine(line string, options calc.Options) bool {
	_, err := readNumber(line, options, new(calc.Env))
	return err == nil
}
