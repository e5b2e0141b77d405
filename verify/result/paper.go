package result

// A Paper is what checking a LaTeX paper against the book found. Its problems are among the book's.
type Paper struct {
	File   string       `json:"file"`   // its main file, from the book's root
	Values int          `json:"values"` // how often it prints a computed value, table or figure
	Claims []PaperClaim `json:"claims"` // in the order of reading
}

// A PaperClaim is the verdict on one \recountclaim.
type PaperClaim struct {
	File    string `json:"file"`              // that it stands in
	Chapter string `json:"chapter,omitempty"` // whose result settles it
	Claim
}
