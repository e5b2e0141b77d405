package judge

import (
	"fmt"
	"strings"
	"testing"

	"github.com/recount/recount/internal/book"
)

func TestDataIsOneCertainNumber(t *testing.T) {
	for text, want := range map[string]string{
		"forty-two": "42/1", "2 1/2": "5/2", "1 + 2 + … + 10": "55/1", "4 to 1": "4/1",
		"50 to 60": `it can be read two ways, as a quotient or as "between 50 and 60"`,
		"0.333…":   "its dots leave digits out",
		"over 5":   "it is a relation",
	} {
		number, err := Number(&book.Data{Text: text}, &book.Chapter{})
		got := fmt.Sprint(number)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
