package book

// The limits on input, each far above real use. docs/limits.md lists them.
const (
	maxFileSize      = 4 << 20   // bytes in a chapter or book.yaml
	maxParagraphSize = 128 << 10 // bytes in a paragraph, heading or table cell
	maxDepth         = 50        // of lists, quotes and details, and of inline markup
	maxTableCells    = 100_000   // in all the tables of a chapter
	maxProblems      = 500       // reported for one file
)
