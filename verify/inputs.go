package verify

import (
	"maps"
	"slices"

	"github.com/recount/recount/internal/book"
	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify/result"
)

// textsOf sums the text of each chapter, and of each that they use, once.
func textsOf(b *Book) map[*book.Chapter]result.Input {
	texts := map[*book.Chapter]result.Input{}
	add := func(ch *book.Chapter) {
		if _, known := texts[ch]; !known {
			texts[ch] = textInput(ch.File, ch.Text)
		}
	}
	for _, ch := range b.Chapters {
		add(ch)
		for _, used := range ch.Uses {
			add(used)
		}
	}
	return texts
}

func textInput(file, text string) result.Input {
	return result.Input{File: file, SHA256: checksums.Sum([]byte(text))}
}

// inputs lists the files behind a chapter's results: itself, the chapters it uses, data, modules, its record.
func (r *run) inputs(ch *chapter, settled []settlement) []result.Input {
	inputs := make([]result.Input, 0, 1+len(ch.Uses))
	inputs = append(inputs, r.texts[ch.Chapter])
	for _, used := range ch.Uses {
		inputs = append(inputs, r.texts[used])
	}
	inputs = append(inputs, ch.dataFiles(settled)...)
	inputs = append(inputs, ch.modules...)
	if slices.ContainsFunc(settled, func(s settlement) bool { return s.recorded != "" }) {
		inputs = append(inputs, textInput(ch.records.File, ch.records.Text))
	}
	return inputs
}

// dataFiles returns those that the chapter's units read, sorted by name.
func (ch *chapter) dataFiles(settled []settlement) (inputs []result.Input) {
	sums := map[string]string{}
	for _, s := range settled {
		for _, read := range s.outcome.Reads {
			if file, isFile := ch.data.File(read.Name); isFile && read.SHA256 != "" {
				sums[file] = read.SHA256
			}
		}
	}
	for _, file := range slices.Sorted(maps.Keys(sums)) {
		inputs = append(inputs, result.Input{File: file, SHA256: sums[file]})
	}
	return inputs
}
