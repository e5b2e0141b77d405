// Package result holds what checking a book found: values, figures, verdicts
// and problems. A Book marshals to results.json.
package result

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"unicode/utf8"
)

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

// Severity says how much a problem matters.
type Severity string

// The severities. A surprise is an Error that leaves the book unbroken.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// A Problem is something to tell the author. File is relative to the book's root.
// Lines and columns count from 1, columns in bytes of UTF-8.
type Problem struct {
	File     string   `json:"file"`
	Line     int      `json:"line"`
	Column   int      `json:"column"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	// Surprise marks the report of a claim that was settled, but not as expected.
	Surprise bool `json:"surprise,omitempty"`
	// Doubt marks a warning that code checks less than it seems to, as by restating its answer.
	Doubt bool `json:"doubt,omitempty"`
	// EndLine and EndColumn are just past the text at fault, or zero if the problem has only a place.
	EndLine   int `json:"endLine,omitempty"`
	EndColumn int `json:"endColumn,omitempty"`
}

func (p Problem) String() string {
	message := p.Message
	if p.Severity != Error {
		message = string(p.Severity) + ": " + message
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, message)
}

// AddProblems adds to the book's problems, keeping them in order of position and each once.
func (b *Book) AddProblems(problems ...Problem) {
	b.Problems = append(b.Problems, problems...)
	slices.SortStableFunc(b.Problems, func(p, q Problem) int {
		return cmp.Or(cmp.Compare(p.File, q.File), p.Line-q.Line, p.Column-q.Column, cmp.Compare(p.Message, q.Message))
	})
	b.Problems = slices.Compact(b.Problems)
}

// JSON returns the text of results.json.
func (b *Book) JSON() ([]byte, error) { return Marshal(b) }

// Marshal spells a value as all of recount's JSON is spelt: indented, and safe to print on a terminal.
func Marshal(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", " ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return escapeControls(out.Bytes()), err
}

// escapeControls escapes U+007F to U+009F, which JSON allows raw and a terminal may obey.
func escapeControls(text []byte) []byte {
	if bytes.IndexByte(text, 0x7f) < 0 && bytes.IndexByte(text, 0xc2) < 0 { // how UTF-8 starts each
		return text
	}
	escaped := make([]byte, 0, len(text))
	for _, r := range string(text) {
		if 0x7f <= r && r <= 0x9f {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}

// Parse reads a results.json of this or any earlier format. Unknown keys are ignored.
func Parse(data []byte) (*Book, error) {
	var b Book
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &b); err != nil {
		return nil, fmt.Errorf("not a results.json: %w", err)
	}
	switch {
	case b.Format < 1:
		return nil, fmt.Errorf("not a results.json: it has no %q", "format")
	case b.Format > Format:
		return nil, fmt.Errorf("format %d needs a newer recount; this one reads up to format %d", b.Format, Format)
	}
	return &b, nil
}
