package bundle

import (
	"strings"
	"testing"
)

func TestNamesThatOtherSystemsCannotUnpack(t *testing.T) {
	for files, want := range map[string]string{
		"auxiliary.md|com10.md|a/b.md|c/B.md|.x/y z.md": "",
		"aux.md":               "keeps the name AUX for a device",
		"data/Com1.tar.gz":     "keeps the name COM1 for a device",
		"nul/a.md|nul/b.md":    "keeps the name NUL for a device",
		"Why?.md":              `allows no ? in a name such as "Why?.md"`,
		"part: one/a.md":       `allows no : in a name such as "part: one"`,
		"etc./a.md":            `drops the dot or blank at the end of "etc."`,
		"Game.md|game.md":      `takes "Game.md" and "game.md" for one name`,
		"Part/a.md|part/a.md":  `takes "Part" and "part" for one name`,
		"e\u0301.md|\u00e9.md": "for one name",
	} {
		got := unportable(strings.Split(files, "|"))
		if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || !strings.Contains(got[0].Message, want)) {
			t.Errorf("%s: got %v, want %q", files, got, want)
		}
	}
}
