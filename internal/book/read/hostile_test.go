package read

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

// BenchmarkOpeners reads files full of marks that open and never close, at two sizes.
// Reading is linear if the bytes a second are about the same at both.
func BenchmarkOpeners(b *testing.B) {
	for _, mark := range []string{
		`\(a `, `\[a=`, `$ a_1 `, "$$a\n- ", "a $$\n+ ", "a.^[b ", "{eq}`", "<b>", "<div>\n", "<pre>\n",
		"<td>", "@eq-a ",
		"[a]{#b}", ": a\n", "::: a\n:::\n", "\\begin{align}", "# a {", "[1]{claim=a}1", "![a](b){", "<a name=x></a>",
	} {
		for _, kilobytes := range []int{25, 200} {
			text := strings.Repeat(mark, kilobytes<<10/len(mark))
			files := fstest.MapFS{"a.md": {Data: []byte(text)}}
			b.Run(fmt.Sprintf("%q/%dKB", mark, kilobytes), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					Files(files)
				}
			})
		}
	}
}
