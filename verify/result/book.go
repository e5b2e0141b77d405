// Package result holds what checking a book found: values, figures, verdicts
// and problems. A Book marshals to results.json.
package result

// Format is the version of results.json that this package writes.
const Format = 1

// A Book is the outcome of one run.
type Book struct {
	Format  int    `json:"format"`
	Version string `json:"version"` // recount's
	// Engines gives the version of each engine behind any result.
	Engines     map[Engine]string `json:"engines,omitempty"`
	Fingerprint string            `json:"fingerprint,omitempty"`
	Context     []Setting         `json:"context,omitempty"`
	Chapters    []Chapter         `json:"chapters"`
	Paper       *Paper            `json:"paper,omitempty"` // only if one was checked too
	Problems    []Problem         `json:"problems"`
}

// A Chapter is the outcome of one Markdown file. Its lists are in page order,
// and Claims has one entry for each claim on the page.
type Chapter struct {
	File        string  `json:"file"`
	Title       string  `json:"title"`
	Fingerprint string  `json:"fingerprint"`
	Inputs      []Input `json:"inputs,omitempty"`
	// Context is nil only in results from a recount that did not yet give it.
	Context []Setting `json:"context,omitzero"`
	Blocks  []Block   `json:"blocks"` // every Go block but those marked norun
	Results []Result  `json:"results"`
	Claims  []Claim   `json:"claims"`
	Numbers *Numbers  `json:"numbers,omitempty"` // nil only in results from a recount that did not yet count them
	Figures []Figure  `json:"figures,omitempty"`
}

// An Input is a file that a chapter's results rest on: its own text, a chapter
// it uses, a data file it read, or a record. Or it is a module that its code imports.
type Input struct {
	File   string `json:"file"`
	SHA256 string `json:"sha256"` // of the text, line ends normalised
	// Module says that File is the path of a Go module, and SHA256 a hash of its Version and of the packages used.
	Module  bool   `json:"module,omitempty"`
	Version string `json:"version,omitempty"`
}

// A Setting is something beyond a chapter's inputs that shapes what its reader sees, or how it is checked.
// No fingerprint covers it.
type Setting struct {
	Kind  SettingKind `json:"kind"`
	Name  string      `json:"name,omitempty"`
	Value string      `json:"value"`
}

// A SettingKind says what a Setting is.
type SettingKind string

// The kinds of setting. The first five are a chapter's, and the others the book's.
const (
	MacroSetting    SettingKind = "macro"    // of book.yaml, named with its backslash
	SourceSetting   SettingKind = "source"   // that a claim is credited to
	UnitsSetting    SettingKind = "units"    // a family of book.yaml
	CoverageSetting SettingKind = "coverage" // the percentage asked for
	ImageSetting    SettingKind = "image"    // Value is its SHA-256
	StyleSetting    SettingKind = "css"      // likewise
	ImprintSetting  SettingKind = "imprint"  // the title, the authors, or what else a citation gives
)

// An Engine is one of the two ways of running Go.
type Engine string

// The engines.
const (
	Yaegi    Engine = "yaegi"
	Compiler Engine = "compiler"
)

// Status says what became of a block.
type Status string

// The statuses of a block.
const (
	Ran     Status = "ran"
	Failed  Status = "failed"
	Skipped Status = "not-run"
)

// A Block is the outcome of one Go block. One that only declares has no
// output, and the engines of the code that uses it.
type Block struct {
	Line     int      `json:"line"` // of its opening fence
	Status   Status   `json:"status"`
	Engines  []Engine `json:"engines"`
	Stdout   string   `json:"stdout"`
	Recorded bool     `json:"recorded,omitempty"` // taken from the record of a long run, not run now
	Note     string   `json:"note,omitempty"`     // why it failed, was not run, or has one engine only
	Pending  bool     `json:"-"`                  // only while a run goes on: an engine has yet to finish it
}

// A Result is a named value from code that finished cleanly.
type Result struct {
	Name     string   `json:"name"`
	Kind     Kind     `json:"kind"`
	Text     string   `json:"value"` // Value.String()
	Value    Value    `json:"exact"`
	Blocks   []int    `json:"blocks"` // the lines of the blocks that gave it
	Engines  []Engine `json:"engines"`
	Recorded bool     `json:"recorded,omitempty"`
}
