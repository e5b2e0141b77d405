package result

// A Verdict is what checking made of a claim.
type Verdict string

// The verdicts.
const (
	Confirmed Verdict = "confirmed"
	Refuted   Verdict = "refuted"
	Improved  Verdict = "improved"
	Depends   Verdict = "depends"
	Unchecked Verdict = "unchecked"
	NotRun    Verdict = "not-run"
	Errored   Verdict = "error"
)

// Verdicts lists every verdict, in the order that summaries use.
func Verdicts() []Verdict {
	return []Verdict{Confirmed, Refuted, Improved, Depends, Unchecked, NotRun, Errored}
}

// A Claim is a statement in the prose with its verdict.
type Claim struct {
	ID       string   `json:"id"`
	Of       string   `json:"of"`
	Line     int      `json:"line"`
	Column   int      `json:"column"`
	By       string   `json:"by"`
	Text     string   `json:"text"`    // the words on the page
	Claimed  string   `json:"claimed"` // what they were read as: "40" for "forty"
	Actual   string   `json:"actual,omitempty"`
	Computed string   `json:"computed"`
	Verdict  Verdict  `json:"verdict"`
	Expected bool     `json:"expected"`
	Engines  []Engine `json:"engines"`

	Bound   string `json:"bound,omitempty"`
	Reading string `json:"reading,omitempty"`
	Tol     string `json:"tol,omitempty"`
	Value   string `json:"value,omitempty"`
	Unit    string `json:"unit,omitempty"`
	Where   string `json:"where,omitempty"`
	// Table is the id in the caption of the table that the claim is a cell of, or stands for.
	Table string `json:"table,omitempty"`

	Arithmetic    bool `json:"arithmetic,omitempty"`    // it is settled by its own arithmetic, with no code
	Miscalculated bool `json:"miscalculated,omitempty"` // its own arithmetic is false, whatever was computed
	Transcribed   bool `json:"transcribed,omitempty"`   // the verdict rests on Value, and not on the page's words
	// Shown is Computed as a decimal, where that is to stand beside a decimal that it refutes.
	Shown string `json:"shown,omitempty"`
	// Margin is how far one computed number could lie from the claimed one and agree: "0", a decimal, or "+Inf".
	Margin string `json:"margin,omitempty"`
	// Limit is the side on which a relation or a bound confines one number, as "≤ 0.05".
	Limit string `json:"limit,omitempty"`
	// Cases counts the cases or observations that the verdict rests on, or the items of a list with dots.
	// Of observations, Failed counts those that the formula fails, and Counterexample is the first.
	Cases          int    `json:"cases,omitempty"`
	Failed         int    `json:"failed,omitempty"`
	Counterexample string `json:"counterexample,omitempty"`

	// Loose lists the numbers in its words that nothing checks, and Unevaluated the other formulas that nothing does.
	Loose       []Excerpt `json:"loose,omitempty"`
	Unevaluated []Excerpt `json:"unevaluated,omitempty"`

	// Detail is a sentence on the verdict: where lists differ, how many cases
	// held and the first that did not, what each reading gives, or why it is
	// unchecked, not run or in error.
	Detail   string `json:"detail,omitempty"`
	Sampled  bool   `json:"sampled,omitempty"`  // the evidence is a simulation
	Recorded bool   `json:"recorded,omitempty"` // the evidence is the record of a long run
	Blocks   []int  `json:"blocks,omitempty"`   // the lines of the blocks that bear on it
}

// The exit statuses of a run.
const (
	ExitOK       = 0
	ExitSurprise = 1
	ExitBroken   = 2
	ExitNotRun   = 3
)

// ExitStatus sums the book up: broken beats a surprise, which beats something
// not run. If strict, a warning counts as broken.
func (b *Book) ExitStatus(strict bool) int {
	var broken, surprise, notRun bool
	for _, p := range b.Problems {
		broken = broken || p.Severity == Error && !p.Surprise || strict && p.Severity == Warning
		surprise = surprise || p.Surprise // a paper's are no claims of a chapter
	}
	for _, chapter := range b.Chapters {
		for _, block := range chapter.Blocks {
			broken = broken || block.Status == Failed
			notRun = notRun || block.Status == Skipped
		}
		for _, claim := range chapter.Claims {
			switch {
			case claim.Verdict == Errored:
				broken = true
			case claim.Verdict == NotRun:
				notRun = true
			case !claim.Expected:
				surprise = true
			}
		}
	}
	switch {
	case broken:
		return ExitBroken
	case surprise:
		return ExitSurprise
	case notRun:
		return ExitNotRun
	}
	return ExitOK
}
