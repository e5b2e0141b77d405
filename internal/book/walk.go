package book

// A Node is a Block or an Inline.
type Node interface {
	// walk walks the node's children. No kind of node compiles without saying what they are.
	walk(visit func(Node) bool)
}

// Walk visits nodes in page order, and the children of each for which visit returns true.
// It does not follow a NoteRef into its footnote.
func Walk[N Node](nodes []N, visit func(Node) bool) {
	for _, node := range nodes {
		if visit(node) {
			node.walk(visit)
		}
	}
}

// Walk walks the chapter's body, and then its footnotes.
func (ch *Chapter) Walk(visit func(Node) bool) {
	Walk(ch.Body, visit)
	for _, note := range ch.Footnotes {
		Walk(note.Body, visit)
	}
}

// Holds reports whether any of the nodes, or any node inside them, is a T that passes the test.
// A nil test passes all.
func Holds[T, N Node](nodes []N, test func(T) bool) (found bool) {
	Walk(nodes, func(node Node) bool {
		if candidate, ok := node.(T); ok && (test == nil || test(candidate)) {
			found = true
		}
		return !found
	})
	return found
}

func (n *Paragraph) walk(visit func(Node) bool) { Walk(n.Content, visit) }
func (n *Heading) walk(visit func(Node) bool)   { Walk(n.Content, visit) }
func (n *Quote) walk(visit func(Node) bool)     { Walk(n.Body, visit) }
func (n *Styled) walk(visit func(Node) bool)    { Walk(n.Content, visit) }
func (n *Link) walk(visit func(Node) bool)      { Walk(n.Content, visit) }
func (n *Claim) walk(visit func(Node) bool)     { Walk(n.Content, visit) }
func (n *Data) walk(visit func(Node) bool)      { Walk(n.Content, visit) }
func (n *Given) walk(visit func(Node) bool)     { Walk(n.Content, visit) }

func (n *List) walk(visit func(Node) bool) {
	for _, item := range n.Items {
		Walk(item, visit)
	}
}

func (n *Details) walk(visit func(Node) bool) {
	Walk(n.Summary, visit)
	Walk(n.Body, visit)
}

func (n *Box) walk(visit func(Node) bool) {
	Walk(n.Title, visit)
	Walk(n.Body, visit)
}

func (n *Figure) walk(visit func(Node) bool) {
	Walk(n.Body, visit)
	Walk(n.Caption, visit)
}

func (n *Definition) walk(visit func(Node) bool) {
	Walk(n.Term, visit)
	Walk(n.Body, visit)
}

func (n *Table) walk(visit func(Node) bool) {
	for _, cell := range n.Header {
		Walk(cell.Content, visit)
	}
	for _, row := range n.Rows {
		for _, cell := range row {
			Walk(cell.Content, visit)
		}
	}
	Walk(n.Caption, visit)
}

func (*Ref) walk(func(Node) bool)       {}
func (*Anchor) walk(func(Node) bool)    {}
func (*Checkbox) walk(func(Node) bool)  {}
func (*Rule) walk(func(Node) bool)      {}
func (*Listing) walk(func(Node) bool)   {}
func (*Code) walk(func(Node) bool)      {}
func (*Math) walk(func(Node) bool)      {}
func (*Text) walk(func(Node) bool)      {}
func (*Break) walk(func(Node) bool)     {}
func (*Literal) walk(func(Node) bool)   {}
func (*Image) walk(func(Node) bool)     {}
func (*NoteRef) walk(func(Node) bool)   {}
func (*ResultRef) walk(func(Node) bool) {}
func (*FigureRef) walk(func(Node) bool) {}
