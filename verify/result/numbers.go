package result

// Numbers counts the numbers that a chapter's page shows.
type Numbers struct {
	Checked int       `json:"checked"` // claimed, evaluated, computed, or read by code
	Given   int       `json:"given"`   // marked as not to be checked
	Loose   []Excerpt `json:"loose"`   // all the others, in page order
	// Marks lists the spans that are marked as given.
	Marks []Excerpt `json:"marks,omitempty"`
}

// An Excerpt is a piece of a chapter, placed as a Problem is.
type Excerpt struct {
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Text   string `json:"text"`
}

// Percent is how many in a hundred of the numbers that are not given are checked, rounded down.
// It is 100 if there are none.
func (n *Numbers) Percent() int {
	if len(n.Loose) == 0 {
		return 100
	}
	return 100 * n.Checked / (n.Checked + len(n.Loose))
}
