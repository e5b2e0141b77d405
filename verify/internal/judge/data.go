package judge

import (
	"math/big"

	"github.com/recount/recount/internal/book"
)

// Number reads the whole of a data span or fence as one number, as a claim would be read. It answers nb.Int and
// nb.Rat. The chapter is the one that holds the data.
func Number(data *book.Data, _ *book.Chapter) (*big.Rat, error) {
	text, err := plain(data.Text)
	if err != nil {
		return nil, err
	}
	n, err := readNumber(squeeze(text))
	if err != nil {
		return nil, err
	}
	return n.value, nil
}
