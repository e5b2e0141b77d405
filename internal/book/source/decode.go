package source

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// An EncodingError says where a file stops being text.
type EncodingError struct {
	Line, Column int
	Cause        string
}

func (e *EncodingError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// Decode turns a text file as an editor saved it into UTF-8 with LF line
// ends and no byte order mark. It reads UTF-8, UTF-16 and UTF-32, and refuses
// anything else rather than guess at a code page.
func Decode(raw []byte) (string, error) {
	text, complete := toUTF8(raw)
	text = strings.TrimLeft(text, "\uFEFF")
	if strings.Contains(text, "\r") {
		// CR CR LF is what converting a file to CRLF twice leaves.
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	text = strings.TrimSuffix(text, "\x1a") // the end-of-file mark that Windows' copy command appends
	if !complete {
		return "", faultAt(text, len(text), "the UTF-16 or UTF-32 text is damaged or cut short; save the file as UTF-8")
	}
	if i := strings.IndexByte(text, 0); i >= 0 {
		return "", faultAt(text, i, "the file holds a NUL byte, so it is not plain text; save it as UTF-8")
	}
	if i := firstInvalid(text); i >= 0 {
		const cause = "byte 0x%02X is not UTF-8 (is the file in Windows-1252 or another code page?); save it as UTF-8"
		return "", faultAt(text, i, fmt.Sprintf(cause, text[i]))
	}
	return text, nil
}

func firstInvalid(text string) int {
	if utf8.ValidString(text) {
		return -1
	}
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], "\uFFFD") {
			return i
		}
	}
	return -1
}

func faultAt(text string, offset int, cause string) error {
	before := text[:offset]
	return &EncodingError{strings.Count(before, "\n") + 1, offset - strings.LastIndexByte(before, '\n'), cause}
}

// toUTF8 converts a wide encoding. If the text is not complete, it returns the part before the damage.
func toUTF8(raw []byte) (text string, complete bool) {
	wide := wideEncoding(raw)
	if wide == nil {
		return string(raw), true
	}
	// A decoder puts U+FFFD for damage, and that shows when the text is encoded again.
	decoded, _ := wide.NewDecoder().Bytes(raw)
	again, _ := wide.NewEncoder().Bytes(decoded)
	if bytes.Equal(again, raw) {
		return string(decoded), true
	}
	text, _, _ = strings.Cut(string(decoded), "\uFFFD")
	return text, false
}

// wideEncoding knows an encoding by its byte order mark or, for UTF-16, by the
// NUL bytes that an ASCII line end or first letter has in it. It returns nil for UTF-8.
func wideEncoding(raw []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(raw, []byte(mark)) }
	n := len(raw)
	paired := n >= 4 && n%2 == 0
	switch {
	case starts("\xFF\xFE\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case starts("\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case starts("\xFF\xFE"):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xFE\xFF"):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case paired && raw[0] != 0 && raw[1] == 0 && (raw[3] == 0 || raw[n-1] == 0):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case paired && raw[0] == 0 && raw[1] != 0 && (raw[2] == 0 || raw[n-2] == 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}
