package result

// A Difference is one way in which a later run differs from an earlier one.
type Difference struct {
	Kind DifferenceKind `json:"kind"`
	// File, Line and Column are those of the later run or, for what is gone, of the earlier one.
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Claim   string `json:"claim,omitempty"` // the id, if it concerns one claim
	Message string `json:"message"`
}

// A DifferenceKind says what a Difference means to a reviewer.
type DifferenceKind string

// The kinds of difference.
const (
	CheckRemoved   DifferenceKind = "removed"
	CheckWeakened  DifferenceKind = "weakened"
	VerdictChanged DifferenceKind = "verdict"
	ValueChanged   DifferenceKind = "value"   // of a result, a claim, a figure or printed output
	Added          DifferenceKind = "added"   // a chapter or a claim
	Changed        DifferenceKind = "changed" // anything else: an input, a setting, wording, a stricter check
	Remark         DifferenceKind = "note"    // no change, but worth knowing
)

// DifferenceKinds lists every kind, the gravest first.
func DifferenceKinds() []DifferenceKind {
	return []DifferenceKind{CheckRemoved, CheckWeakened, VerdictChanged, ValueChanged, Added, Changed, Remark}
}

// Grave reports whether a difference of this kind must be looked at before the later run is accepted.
func (k DifferenceKind) Grave() bool {
	return k == CheckRemoved || k == CheckWeakened || k == VerdictChanged
}
