// Package source holds the text of a file.
package source

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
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
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		if r == utf8.RuneError && size == 1 {
			cause := fmt.Sprintf("byte 0x%02X is not UTF-8 (is the file in Windows-1252 or another code page?); save it as UTF-8", text[i])
			return "", faultAt(text, i, cause)
		}
		i += size
	}
	return text, nil
}

func faultAt(text string, offset int, cause string) error {
	before := text[:offset]
	return &EncodingError{strings.Count(before, "\n") + 1, offset - strings.LastIndexByte(before, '\n'), cause}
}

// toUTF8 converts wide encodings, known by their byte order mark or, for
// UTF-16, by the NUL bytes that an ASCII line end or first letter has in them.
// If the text is not complete, it returns the part before the damage.
func toUTF8(raw []byte) (text string, complete bool) {
	starts := func(mark string) bool { return bytes.HasPrefix(raw, []byte(mark)) }
	switch {
	case starts("\xFF\xFE\x00\x00"):
		return fromUTF32(raw, binary.LittleEndian)
	case starts("\x00\x00\xFE\xFF"):
		return fromUTF32(raw, binary.BigEndian)
	case starts("\xFF\xFE"):
		return fromUTF16(raw, binary.LittleEndian)
	case starts("\xFE\xFF"):
		return fromUTF16(raw, binary.BigEndian)
	case len(raw) >= 4 && len(raw)%2 == 0 && raw[0] != 0 && raw[1] == 0 && (raw[3] == 0 || raw[len(raw)-1] == 0):
		return fromUTF16(raw, binary.LittleEndian)
	case len(raw) >= 4 && len(raw)%2 == 0 && raw[0] == 0 && raw[1] != 0 && (raw[2] == 0 || raw[len(raw)-2] == 0):
		return fromUTF16(raw, binary.BigEndian)
	}
	return string(raw), true
}

func fromUTF16(raw []byte, order binary.ByteOrder) (text string, complete bool) {
	var out strings.Builder
	for ; len(raw) >= 2; raw = raw[2:] {
		r := rune(order.Uint16(raw))
		if utf16.IsSurrogate(r) {
			if len(raw) < 4 {
				break
			}
			if r = utf16.DecodeRune(r, rune(order.Uint16(raw[2:]))); r == utf8.RuneError {
				break
			}
			raw = raw[2:]
		}
		out.WriteRune(r)
	}
	return out.String(), len(raw) == 0
}

func fromUTF32(raw []byte, order binary.ByteOrder) (text string, complete bool) {
	var out strings.Builder
	for ; len(raw) >= 4 && utf8.ValidRune(rune(order.Uint32(raw))); raw = raw[4:] {
		out.WriteRune(rune(order.Uint32(raw)))
	}
	return out.String(), len(raw) == 0
}
