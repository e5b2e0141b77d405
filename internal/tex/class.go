package tex

// A Class is one of TeX's kinds of atom, which decide the space between two nodes.
type Class uint8

// The classes.
const (
	Ordinary Class = iota
	Operator
	Binary
	Relation
	Opening
	Closing
	Punctuation
	Inner
	Spacing // a space or a switch: it shows nothing, and its neighbours are spaced as if it were not there
)

// Command returns the command that gives its argument the class, which is not Spacing.
func (c Class) Command() string {
	return [...]string{
		`\mathord`, `\mathop`, `\mathbin`, `\mathrel`, `\mathopen`, `\mathclose`, `\mathpunct`, `\mathinner`,
	}[c]
}

// ClassOf returns the class of a node.
func ClassOf(node Node) Class {
	switch n := node.(type) {
	case *Symbol:
		return n.Class
	case *Group:
		return n.Class
	case *Scripts:
		return ClassOf(n.Base)
	case *Stack:
		return n.Base.soleClass()
	case *Fenced:
		return Inner
	case *Table:
		if n.Left != nil || n.Right != nil {
			return Inner
		}
	case *Enclosed:
		if n.isBrace() {
			return Operator
		}
	case *Arrow:
		return Relation
	case *Space, *StyleSwitch, *SizeSwitch, *ColourSwitch:
		return Spacing
	case *Choice:
		if n.isBlank() {
			return Spacing
		}
	}
	return Ordinary
}

// soleClass returns the class of a row's only node, for commands that pass it on.
func (r Row) soleClass() Class {
	if len(r) != 1 {
		return Ordinary
	}
	if class := ClassOf(r[0]); class != Spacing {
		return class
	}
	return Ordinary
}

func (c *Choice) isBlank() bool {
	for _, row := range c.Rows {
		for _, node := range row {
			if ClassOf(node) != Spacing {
				return false
			}
		}
	}
	return true
}

func (e *Enclosed) isBrace() bool { return e.Command == `\overbrace` || e.Command == `\underbrace` }

// Limits says when scripts go above and below their base.
type Limits uint8

// The placings of scripts.
const (
	NoLimits Limits = iota
	LimitsInDisplay
	AlwaysLimits
)

func limitsOf(node Node) Limits {
	switch n := node.(type) {
	case *Symbol:
		return n.Limits
	case *Group:
		return n.Limits
	case *Enclosed:
		if n.isBrace() {
			return AlwaysLimits
		}
	}
	return NoLimits
}

// A Style is one of TeX's four sizes of maths.
type Style uint8

// The styles, the largest first.
const (
	DisplayStyle Style = iota
	TextStyle
	ScriptStyle
	ScriptScriptStyle
)

// Command returns the command that switches to the style.
func (s Style) Command() string {
	return [...]string{`\displaystyle`, `\textstyle`, `\scriptstyle`, `\scriptscriptstyle`}[s]
}

// Script returns the style of a script to something in this one.
func (s Style) Script() Style { return min(max(s+1, ScriptStyle), ScriptScriptStyle) }

// Fraction returns the style of the parts of a fraction in this one.
func (s Style) Fraction() Style { return min(s+1, ScriptScriptStyle) }

// A Font is a maths alphabet.
type Font uint8

// The fonts.
const (
	Usual Font = iota
	Roman
	Italic
	Bold
	BoldItalic
	Blackboard
	Calligraphic
	Fraktur
	Sans
	Mono
)

// Command returns the command that sets its argument in the font.
func (f Font) Command() string {
	return [...]string{
		`\mathnormal`, `\mathrm`, `\mathit`, `\mathbf`, `\boldsymbol`,
		`\mathbb`, `\mathcal`, `\mathfrak`, `\mathsf`, `\mathtt`,
	}[f]
}

// A Face is a set of styles of text.
type Face uint8

// The faces.
const (
	BoldFace Face = 1 << iota
	ItalicFace
	MonoFace
	SansFace
	CapsFace
)

// Commands returns the commands that together give the face, such as \textbf.
func (f Face) Commands() []string {
	var commands []string
	for bit, command := range [...]string{`\textbf`, `\textit`, `\texttt`, `\textsf`, `\textsc`} {
		if f&(1<<bit) != 0 {
			commands = append(commands, command)
		}
	}
	return commands
}
