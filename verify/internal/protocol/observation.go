package protocol

import (
	"strconv"
	"strings"

	"github.com/recount/recount/verify/result"
)

// Observations come by the hundred thousand, so messages, the cache and records hold them as lines in the Text of one
// value. A line is the unknowns and then what was observed, with a tilde before a float. A string is quoted as in
// Go, with its blanks and equals signs escaped too:
//
//	d=1 t=3 2
//	x=1/3 y=~0.25 true
//	N=4 "lost\x20at\x20once"

const floatMark = "~"

// Observation spells an item of result.Observations as a line. No name may hold a blank or an equals sign.
func Observation(v result.Value) string {
	var line strings.Builder
	write := func(kind result.Kind, text string) {
		switch kind {
		case result.Float:
			line.WriteString(floatMark)
		case result.String:
			text = strings.ReplaceAll(strconv.Quote(text), " ", `\x20`)
			text = strings.ReplaceAll(text, "=", `\x3d`)
		}
		line.WriteString(text)
	}
	for _, unknown := range v.Unknowns {
		line.WriteString(unknown.Name)
		line.WriteByte('=')
		write(unknown.Kind, unknown.Text)
		line.WriteByte(' ')
	}
	write(v.Kind, v.Text)
	line.WriteByte('\n')
	return line.String()
}

// ParseObservation reads what Observation wrote. A whole rational comes back as an integer.
func ParseObservation(line string) result.Value {
	v := result.Value{Unknowns: make([]result.Unknown, 0, strings.Count(line, "="))}
	for field := range strings.SplitSeq(strings.TrimSuffix(line, "\n"), " ") {
		name, spelt, isUnknown := strings.Cut(field, "=")
		if !isUnknown {
			v.Kind, v.Text = parseField(field)
			continue
		}
		kind, text := parseField(spelt)
		v.Unknowns = append(v.Unknowns, result.Unknown{Name: name, Kind: kind, Text: text})
	}
	return v
}

func parseField(spelt string) (result.Kind, string) {
	text, isFloat := strings.CutPrefix(spelt, floatMark)
	switch {
	case isFloat:
		return result.Float, text
	case strings.HasPrefix(text, `"`):
		unquoted, _ := strconv.Unquote(text) // Observation wrote it
		return result.String, unquoted
	case text == "true", text == "false":
		return result.Bool, text
	case strings.Contains(text, "/"):
		return result.Rational, text
	}
	return result.Integer, text
}
