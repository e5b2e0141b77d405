package mathml

import (
	_ "embed"

	"codeberg.org/go-fonts/latin-modern/lmmath"
)

// FontFamily is the name by which CSS asks for the font. The page supplies the @font-face rule.
const FontFamily = "Latin Modern Math"

// Font returns the maths font, an OpenType file. The caller must not change it.
func Font() []byte { return lmmath.TTF }

// FontLicence is the notice that must go wherever the font goes.
//
//go:embed font-licence.txt
var FontLicence string

// CSS is the style sheet that formulas need. It draws in currentColor, but for
// the variables --math-link and --math-error, which a page may set.
//
//go:embed math.css
var CSS string
