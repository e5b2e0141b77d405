package read

import (
	"fmt"
	"testing"
	"testing/fstest"
)

func using(files string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte("---\nuses: [" + files + "]\n---\n")}
}

// Lists of used chapters share arrays, which must not show where two chapters use the same one.
func TestUsesThatBranch(t *testing.T) {
	b := Files(fstest.MapFS{
		"a.md": {}, "b.md": using("a.md"), "c.md": using("b.md"), "d.md": using("c.md"), "e.md": using("c.md"),
		"f.md": using("d.md"), "g.md": using("e.md"), "h.md": using("g.md, f.md"),
	})
	var got []string
	for _, chapter := range b.Chapters {
		letters := ""
		for _, used := range chapter.Uses {
			letters += used.Title
		}
		got = append(got, letters)
		expect(t, "room after the list of "+chapter.File, cap(chapter.Uses), len(chapter.Uses))
	}
	expect(t, "uses", got, []string{"", "a", "ab", "abc", "abc", "abcd", "abce", "abcegdf"})
}

// BenchmarkChain reads chapters that each use the last. Reading is linear if ten times as many cost ten times as much.
func BenchmarkChain(b *testing.B) {
	for _, length := range []int{60, 600} {
		files := fstest.MapFS{"0.md": {}}
		for i := 1; i < length; i++ {
			files[fmt.Sprint(i, ".md")] = using(fmt.Sprint(i-1, ".md"))
		}
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			for b.Loop() {
				Files(files)
			}
		})
	}
}
