package truetype

import (
	"bytes"
	"image"
	"testing"

	"codeberg.org/go-fonts/latin-modern/lmmath"
	"codeberg.org/go-fonts/latin-modern/lmroman10italic"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// draw sets text at 100 pixels to the em, and returns the picture and the text's width.
func draw(t *testing.T, data []byte, text string) (*image.Alpha, fixed.Int26_6) {
	t.Helper()
	f, err := opentype.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	face, err := opentype.NewFace(f, &opentype.FaceOptions{Size: 100, DPI: 72})
	if err != nil {
		t.Fatal(err)
	}
	picture := image.NewAlpha(image.Rect(0, 0, 1500, 200))
	pen := font.Drawer{Dst: picture, Src: image.Opaque, Face: face, Dot: fixed.P(20, 130)}
	pen.DrawString(text)
	return picture, pen.Dot.X
}

func TestConvertedFontsLookTheSame(t *testing.T) {
	for text, otf := range map[string][]byte{"AVfj Qg&8 été": lmroman10italic.TTF, "∑∫√ 𝑥≤π{∞}": lmmath.TTF} {
		ttf, err := Convert(otf)
		if err != nil {
			t.Fatal(err)
		}
		if tables := readTables(ttf); tables["CFF "] != nil || !bytes.Equal(tables["MATH"], readTables(otf)["MATH"]) {
			t.Error("the old outlines were kept, or the maths table was not")
		}
		want, wantWidth := draw(t, otf, text)
		got, gotWidth := draw(t, ttf, text)
		ink, difference := 0, 0
		for i, a := range want.Pix {
			ink += int(a)
			difference += int(max(a, got.Pix[i]) - min(a, got.Pix[i]))
		}
		if gotWidth != wantWidth || ink == 0 || difference*25 > ink {
			t.Errorf("%s: width %v, want %v; %d of %d in ink differs", text, gotWidth, wantWidth, difference, ink)
		}
	}
	if _, err := Convert([]byte("no font")); err == nil {
		t.Error("what is no font was converted")
	}
}
