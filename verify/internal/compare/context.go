package compare

// This file compares what no fingerprint covers: the settings of book.yaml, and images.

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/verify/result"
)

// MacrosIn returns, sorted, the macros that a text uses, directly or through others. Their names have no backslash.
func MacrosIn(text string, macros map[string]string) []string {
	if len(macros) == 0 {
		return nil
	}
	used := map[string]bool{}
	for waiting := []string{text}; len(waiting) > 0; waiting = waiting[1:] {
		for _, after := range strings.Split(waiting[0], `\`)[1:] {
			rest := strings.TrimLeftFunc(after, func(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' })
			name := after[:len(after)-len(rest)]
			if body, defined := macros[name]; defined && !used[name] {
				used[name] = true
				waiting = append(waiting, body)
			}
		}
	}
	return slices.Sorted(maps.Keys(used))
}

// hasContext tells a chapter of today's results from one of the first release's, which has fewer keys.
func hasContext(ch *result.Chapter) bool { return ch.Context != nil }

func bothHaveContext(a, b *result.Chapter) bool { return hasContext(a) && hasContext(b) }

func settingName(s result.Setting) string { return strings.TrimSpace(string(s.Kind) + " " + s.Name) }

// bookContext reports what bears on no claim. It fails no audit, as a DOI or a date is often added afterwards.
func (c *comparison) bookContext() {
	if len(c.was.Chapters) == 0 || len(c.now.Chapters) == 0 {
		return
	}
	first := &c.now.Chapters[0]
	if !bothHaveContext(&c.was.Chapters[0], first) {
		return
	}
	kind := result.Changed
	if c.audit {
		kind = result.Remark
	}
	match(c.was.Context, c.now.Context, settingName, func(was, now *result.Setting) {
		if change := settingChange(was, now); change != "" {
			name := strings.TrimPrefix(settingName(*cmp.Or(was, now)), string(result.ImprintSetting)+" ")
			c.add(kind, first.File, 1, "the book's %s %s", name, change)
		}
	})
}

func (c *comparison) chapterContext(was, now *result.Chapter) {
	if !bothHaveContext(was, now) {
		return
	}
	if was.Title != now.Title {
		c.add(result.Changed, now.File, 1, "the title %s", Contrast(quote(was.Title), quote(now.Title)))
	}
	match(was.Context, now.Context, settingName, func(a, b *result.Setting) {
		setting := *cmp.Or(a, b)
		switch change := settingChange(a, b); {
		case change == "":
		case setting.Kind == result.CoverageSetting && percentage(b) < percentage(a):
			c.add(result.CheckWeakened, now.File, 1, "the coverage asked for %s", change)
		case setting.Kind == result.CoverageSetting:
			c.add(result.Changed, now.File, 1, "the coverage asked for %s", change)
		case setting.Kind == result.MacroSetting:
			c.macro(now, setting.Name, change)
		default:
			c.add(result.Changed, now.File, 1, "the %s %s", settingName(setting), change)
		}
	})
}

// settingChange words how a setting has changed, or is empty. It is nil in a run that lacks it.
func settingChange(was, now *result.Setting) string {
	kind := cmp.Or(was, now).Kind
	isFile := kind == result.ImageSetting || kind == result.StyleSetting
	switch {
	case was == nil && isFile:
		return "is new"
	case was == nil:
		return "is new: " + brief(quote(now.Value))
	case now == nil && isFile:
		return "is no longer used"
	case now == nil:
		return "was " + brief(quote(was.Value)) + ", and is no longer used"
	case was.Value == now.Value:
		return ""
	case isFile:
		return "has changed"
	}
	return Contrast(quote(was.Value), quote(now.Value))
}

func percentage(coverage *result.Setting) float64 {
	if coverage == nil {
		return 0
	}
	percent, _ := strconv.ParseFloat(coverage.Value, 64)
	return percent
}

// macro reports a changed macro at each claim that shows it, or else once.
func (c *comparison) macro(ch *result.Chapter, name, change string) {
	macros := map[string]string{}
	for _, s := range ch.Context {
		if s.Kind == result.MacroSetting {
			macros[strings.TrimPrefix(s.Name, `\`)] = s.Value
		}
	}
	shown := false
	for i, claim := range ch.Claims {
		if slices.Contains(MacrosIn(claim.Text+" "+claim.Where, macros), strings.TrimPrefix(name, `\`)) {
			shown = true
			at := placed{&ch.Claims[i], ch}
			c.addAt(result.ValueChanged, at, "the macro %s, which claim %q shows, %s", name, claim.ID, change)
		}
	}
	if !shown {
		c.add(result.Changed, ch.File, 1, "the macro %s %s", name, change)
	}
}
