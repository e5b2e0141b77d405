package book

import (
	"sort"
	"strings"
)

// Text is plain text, entities and escapes decoded. A soft line break is a newline in it.
//
// Its Places say where each unbroken run of it was written. For the quotation
//
//	> 1 &lt; 2
//	> and 3
//
// Text is "1 < 2\nand 3", and a run starts at each of "1", "<", " 2" and "and".
type Text struct {
	Text   string
	Places []Place // in order; none in text that no file holds
}

// A Place says where in a file the byte at Offset of a Text stands.
type Place struct {
	Offset int
	Pos    Pos
}

// At returns the place in the file of a byte of the text.
func (t *Text) At(offset int) Pos {
	run := t.runAt(offset)
	if run < 0 {
		return Pos{}
	}
	pos := t.Places[run].Pos
	pos.Column += offset - t.Places[run].Offset
	return pos
}

func (t *Text) runAt(offset int) int {
	return sort.Search(len(t.Places), func(i int) bool { return t.Places[i].Offset > offset }) - 1
}

// Between returns the position of Text[from:to].
func (t *Text) Between(from, to int) Pos {
	if to <= from || len(t.Places) == 0 {
		return t.At(from)
	}
	end := t.At(to - 1)
	end.Column++
	return t.At(from).To(end)
}

// Slice returns Text[from:to] with its places. The whole of a text is that text itself.
func (t *Text) Slice(from, to int) *Text {
	if from == 0 && to == len(t.Text) {
		return t
	}
	part := &Text{Text: t.Text[from:to]}
	if len(t.Places) == 0 {
		return part
	}
	part.Places = []Place{{0, t.At(from)}}
	for _, place := range t.Places[t.runAt(from)+1:] {
		if place.Offset >= to {
			break
		}
		part.Places = append(part.Places, Place{place.Offset - from, place.Pos})
	}
	return part
}

// JoinText returns the texts as one.
func JoinText(texts ...*Text) *Text {
	if len(texts) == 1 {
		return texts[0]
	}
	var words strings.Builder
	places := make([]Place, 0, len(texts))
	for _, text := range texts {
		for _, place := range text.Places {
			places = append(places, Place{words.Len() + place.Offset, place.Pos})
		}
		words.WriteString(text.Text)
	}
	return &Text{words.String(), places}
}
