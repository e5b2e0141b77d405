package tex

// A Span is a stretch of a formula's source, in bytes from its start. End is not part of it.
// What a macro supplies has the span of the macro's use, arguments included;
// what an argument supplies keeps its own. A node's span covers those of its children.
type Span struct{ Start, End int }

// Pos returns the span, and so gives every node its place.
func (s Span) Pos() Span { return s }

func (s *Span) place(at Span) { *s = at }

func (s Span) union(other Span) Span { return Span{min(s.Start, other.Start), max(s.End, other.End)} }

// A Node is a pointer to one of the types that Visitor lists.
type Node interface {
	Pos() Span
	place(Span)
	visit(Visitor)
	children() []Row
}

// A Row is nodes side by side. Blanks in the source leave no node.
type Row []Node

// A Kind is a sort of Symbol.
type Kind uint8

// The kinds.
const (
	// A Number is digits with at most one point among them, or a character such as ½.
	// A comma, a blank or a macro ends it: 1{,}000 is a Number, a Group and a Number.
	// Only one digit is an argument: x^23 is Scripts and a Number.
	Number Kind = iota
	// A Letter is one letter of any alphabet or, in \mathrm and \mathit, a whole word.
	Letter
	// A Function is a name such as \sin, \gcd or \operatorname{lcm}. \bmod is one of the class Binary.
	Function
	// A Sign is an operator, relation, bracket or punctuation: + = ( , ! ∑.
	Sign
	// A Mark is any other character: ∞ % £ ° ∅ ′.
	Mark
)

// A Symbol is a number, letter, name or sign.
type Symbol struct {
	Span
	// Text is the same however the symbol was spelt, and in whatever Font: "≤" for \le, \leq
	// and ≤; "≠" for \ne and \not=; "−" (U+2212) for -; "⋅" (U+22C5) for \cdot; "∗" (U+2217)
	// for *; "…" or "⋯" for \dots; "sin" for \sin; "mod" for \bmod.
	Text string
	// Command is what spelt it, such as `\leq` or `\operatorname`. It is empty for a character.
	Command string
	// Spelling is how LaTeX is given the symbol, Font aside. It is empty if LaTeX has no command for it.
	Spelling string

	Kind      Kind
	Class     Class
	Limits    Limits // of an Operator
	Font      Font
	Size      uint8 // of a bracket: 1 to 4 for \big to \Bigg, and otherwise 0
	Upright   bool  // a Letter or Mark that is not slanted
	Delimiter bool  // it can follow \left
}

// A Group is a row that acts as one node.
type Group struct {
	Span
	// Command is empty for braces. It may be a font such as `\mathbf`, which the symbols inside carry
	// too; a class such as `\mathrel`; `\text`, if that holds more than plain words; and a few others.
	Command string
	Body    Row
	Class   Class
	Limits  Limits
}

// Scripts is a base with a subscript, a superscript or both; a missing one is nil. The base is the one
// node before them, so in (a+b)^2 it is the closing bracket, and in {}^2 an empty Group. Primes are
// part of Sup, and x² is read as x^2.
type Scripts struct {
	Span
	Base     Node
	Sub, Sup Row
	Limits   Limits
}

// A Stack is \overset or \underset: a small Mark over or under a Base.
type Stack struct {
	Span
	Base, Mark Row
	Under      bool
}

// A Fraction is two rows, one over the other, with or without a bar and brackets.
type Fraction struct {
	Span
	Command     string // `\frac`, `\binom`, `\over`, `\choose` and so on
	Over, Under Row
	Left, Right *Symbol // nil for none
	NoBar       bool
	Bar         float64 // its thickness in ems; 0 for the usual one
	Slanted     bool    // \nicefrac: side by side, with a solidus between
	Styled      bool    // Style replaces that of the surroundings
	Style       Style
}

// IsQuotient reports whether the fraction has a bar and no brackets.
func (f *Fraction) IsQuotient() bool { return !f.NoBar && f.Left == nil && f.Right == nil }

// IsBinomial reports whether the fraction has round brackets and no bar.
func (f *Fraction) IsBinomial() bool {
	return f.NoBar && f.Left != nil && f.Left.Text == "(" && f.Right != nil && f.Right.Text == ")"
}

// A Root has no Index if it is a square root.
type Root struct {
	Span
	Index, Body Row
}

// Fenced is \left, any \middle, and \right, so it has one bracket more than it has parts. A bracket is nil
// where a full stop stood for none. Other brackets, \big ones too, are Symbols that nothing pairs up.
type Fenced struct {
	Span
	Brackets []*Symbol
	Parts    []Row
}

// Enclosed is a row with something over, under or through it, or one that is hidden or takes no room.
type Enclosed struct {
	Span
	Command string // one of Enclosures, such as `\overline`, `\hat`, `\cancel` or `\phantom`
	Body    Row
}

// Boxed is a row in a frame, or on a coloured ground.
type Boxed struct {
	Span
	Command     string // `\boxed`, `\fbox`, `\colorbox`, `\fcolorbox`, `\bbox` or `\enclose`
	Body        Row
	Framed      bool
	Frame, Fill Colour // empty for the colour of the text, and for no ground
}

// An Arrow grows to fit what is written along it: \xrightarrow and its kin.
type Arrow struct {
	Span
	Sign        *Symbol
	Over, Under Row
}

// A Modulus is \pmod{Body}, \mod{Body} or \pod{Body}.
type Modulus struct {
	Span
	Command string
	Body    Row
}

// Text is words in a formula, with their blanks, and with accents and ligatures turned into characters.
type Text struct {
	Span
	Text string
	Face Face
}

// A Space is \, or \quad or the like. Its width may be negative.
type Space struct {
	Span
	Ems float64
}

// A Rule is a filled rectangle, measured in ems.
type Rule struct {
	Span
	Width, Height, Lift float64
}

// A StyleSwitch, such as \displaystyle, changes the rest of its row.
type StyleSwitch struct {
	Span
	Style Style
}

// A SizeSwitch, such as \large, changes the rest of its row.
type SizeSwitch struct {
	Span
	Percent int // of the size of the text round the formula
}

// A ColourSwitch changes the rest of its row.
type ColourSwitch struct {
	Span
	Colour Colour
}

// A Choice is \mathchoice: a row for each Style, of which one is shown.
type Choice struct {
	Span
	Rows [4]Row
}

// A Reference is \ref, or \eqref, which has Brackets. On a closed Sheet, in a formula with no Fault, it has a Target.
type Reference struct {
	Span
	Label    string
	Brackets bool
	Target   *Equation
}

// A Result is \result[Options]{Name}. The tree knows nothing of its value, nor which options there are.
type Result struct {
	Span
	Name    string
	Options string // as written; empty for none
	Font    Font
}
