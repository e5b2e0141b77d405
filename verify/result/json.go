package result

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode/utf8"
)

// JSON returns the text of results.json.
func (b *Book) JSON() ([]byte, error) { return Marshal(b) }

// Marshal spells a value as all of recount's JSON is spelt: indented, and safe to print on a terminal.
func Marshal(value any) ([]byte, error) {
	var out indented
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return escapeControls(out), err
}

// indented is JSON laid out as by json.Indent, with one blank a level. It takes a fraction of the time, as it need
// not check what an Encoder has just written.
type indented []byte

// Write takes one whole value with no blanks, and a line end, which is how an Encoder writes.
func (out *indented) Write(compact []byte) (int, error) {
	text := make([]byte, 0, 2*len(compact))
	newLine := []byte{'\n'} // with its indentation
	for i := 0; i < len(compact); i++ {
		switch c := compact[i]; {
		case c == '"':
			length := stringLength(compact[i:])
			text = append(text, compact[i:i+length]...)
			i += length - 1
		case c == ':':
			text = append(text, ": "...)
		case c == ',':
			text = append(append(text, c), newLine...)
		case c == '{' && compact[i+1] == '}', c == '[' && compact[i+1] == ']':
			text = append(text, c, compact[i+1])
			i++
		case c == '{', c == '[':
			newLine = append(newLine, ' ')
			text = append(append(text, c), newLine...)
		case c == '}', c == ']':
			newLine = newLine[:len(newLine)-1]
			text = append(append(text, newLine...), c)
		default:
			text = append(text, c)
		}
	}
	*out = text
	return len(compact), nil
}

// stringLength measures the string that some JSON starts with, quotes included.
func stringLength(text []byte) int {
	end := 1
	for text[end] != '"' {
		if text[end] == '\\' {
			end++
		}
		end++
	}
	return end + 1
}

// escapeControls escapes U+007F to U+009F, which JSON allows raw and a terminal may obey.
func escapeControls(text []byte) []byte {
	if bytes.IndexByte(text, 0x7f) < 0 && bytes.IndexByte(text, 0xc2) < 0 { // how UTF-8 starts each
		return text
	}
	escaped := make([]byte, 0, len(text))
	for _, r := range string(text) {
		if 0x7f <= r && r <= 0x9f {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}

// Parse reads a results.json of this or any earlier format. Unknown keys are ignored.
func Parse(data []byte) (*Book, error) {
	var b Book
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &b); err != nil {
		return nil, fmt.Errorf("not a results.json: %w", err)
	}
	switch {
	case b.Format < 1:
		return nil, fmt.Errorf("not a results.json: it has no %q", "format")
	case b.Format > Format:
		return nil, fmt.Errorf("format %d needs a newer recount; this one reads up to format %d", b.Format, Format)
	}
	return &b, nil
}
