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
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", " ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return escapeControls(out.Bytes()), err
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
