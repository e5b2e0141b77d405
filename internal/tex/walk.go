package tex

// Walk calls visit for each node of a row and, where that returns true, for the nodes inside it.
// It does not reach the brackets of a Fenced, Fraction or Table, the sign of an Arrow, or an equation's Tag.
func Walk(row Row, visit func(Node) bool) {
	for _, node := range row {
		walk(node, visit)
	}
}

func walk(node Node, visit func(Node) bool) {
	if !visit(node) {
		return
	}
	switch n := node.(type) { // the commonest nodes with children are spared a list of them
	case *Scripts:
		walk(n.Base, visit)
		Walk(n.Sub, visit)
		Walk(n.Sup, visit)
	case *Fraction:
		Walk(n.Over, visit)
		Walk(n.Under, visit)
	default:
		for _, inside := range node.children() {
			Walk(inside, visit)
		}
	}
}

// A Visitor has a method for every type of node. A printer that is one stops
// compiling when the tree gains a node that it does not know.
type Visitor interface {
	Symbol(*Symbol)
	Group(*Group)
	Scripts(*Scripts)
	Stack(*Stack)
	Fraction(*Fraction)
	Root(*Root)
	Fenced(*Fenced)
	Enclosed(*Enclosed)
	Boxed(*Boxed)
	Arrow(*Arrow)
	Modulus(*Modulus)
	Table(*Table)
	Text(*Text)
	Space(*Space)
	Rule(*Rule)
	StyleSwitch(*StyleSwitch)
	SizeSwitch(*SizeSwitch)
	ColourSwitch(*ColourSwitch)
	Choice(*Choice)
	Reference(*Reference)
	Result(*Result)
}

// Visit calls the visitor's method for the node.
func Visit(node Node, v Visitor) { node.visit(v) }

func (n *Symbol) visit(v Visitor)       { v.Symbol(n) }
func (n *Group) visit(v Visitor)        { v.Group(n) }
func (n *Scripts) visit(v Visitor)      { v.Scripts(n) }
func (n *Stack) visit(v Visitor)        { v.Stack(n) }
func (n *Fraction) visit(v Visitor)     { v.Fraction(n) }
func (n *Root) visit(v Visitor)         { v.Root(n) }
func (n *Fenced) visit(v Visitor)       { v.Fenced(n) }
func (n *Enclosed) visit(v Visitor)     { v.Enclosed(n) }
func (n *Boxed) visit(v Visitor)        { v.Boxed(n) }
func (n *Arrow) visit(v Visitor)        { v.Arrow(n) }
func (n *Modulus) visit(v Visitor)      { v.Modulus(n) }
func (n *Table) visit(v Visitor)        { v.Table(n) }
func (n *Text) visit(v Visitor)         { v.Text(n) }
func (n *Space) visit(v Visitor)        { v.Space(n) }
func (n *Rule) visit(v Visitor)         { v.Rule(n) }
func (n *StyleSwitch) visit(v Visitor)  { v.StyleSwitch(n) }
func (n *SizeSwitch) visit(v Visitor)   { v.SizeSwitch(n) }
func (n *ColourSwitch) visit(v Visitor) { v.ColourSwitch(n) }
func (n *Choice) visit(v Visitor)       { v.Choice(n) }
func (n *Reference) visit(v Visitor)    { v.Reference(n) }
func (n *Result) visit(v Visitor)       { v.Result(n) }

func (*Symbol) children() []Row       { return nil }
func (n *Group) children() []Row      { return []Row{n.Body} }
func (n *Scripts) children() []Row    { return []Row{{n.Base}, n.Sub, n.Sup} }
func (n *Stack) children() []Row      { return []Row{n.Mark, n.Base} }
func (n *Fraction) children() []Row   { return []Row{n.Over, n.Under} }
func (n *Root) children() []Row       { return []Row{n.Index, n.Body} }
func (n *Fenced) children() []Row     { return n.Parts }
func (n *Enclosed) children() []Row   { return []Row{n.Body} }
func (n *Boxed) children() []Row      { return []Row{n.Body} }
func (n *Arrow) children() []Row      { return []Row{n.Under, n.Over} }
func (n *Modulus) children() []Row    { return []Row{n.Body} }
func (*Text) children() []Row         { return nil }
func (*Space) children() []Row        { return nil }
func (*Rule) children() []Row         { return nil }
func (*StyleSwitch) children() []Row  { return nil }
func (*SizeSwitch) children() []Row   { return nil }
func (*ColourSwitch) children() []Row { return nil }
func (n *Choice) children() []Row     { return n.Rows[:] }
func (*Reference) children() []Row    { return nil }
func (*Result) children() []Row       { return nil }

func (n *Table) children() []Row {
	var rows []Row
	for _, line := range n.Lines {
		rows = append(rows, line.Before)
		for _, cell := range line.Cells {
			rows = append(rows, cell.Body)
		}
	}
	return rows
}
