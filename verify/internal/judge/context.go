package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/strs"
)

// An observed formula may stand among words, so long as they leave its meaning alone:
//
//	each step $d$ gives at most $(t-3d+1)^2$ lines      at most (t-3d+1)^2
//	just when $n$ is even and $n > 4$                   n is even and n > 4
//	half of $n^2$                                       an error, as are "$n^2$ plus one" and "it cannot be $n^2$"

var errSeveralFormulas = errors.New(
	`it has several formulas; claim each alone, join relations by "and" or "or", or give a condition with where=`)

// valueEndings may follow a formula in prose, and are part of its value.
const valueEndings = "%|per cent|percent|or more|or greater|or over|or above|at least|" +
	"or less|or fewer|or under|or below|at most|or so"

// predicate matches what may follow a formula in prose, and is part of its relation.
var predicate = strs.Pattern(`^ ?(\(mod(ulo)? \d+\)|is (not )?((a )?(perfect )?(even|odd|prime|square)|` +
	`(a multiple of|divisible by) \d+)\b)`)

// phrasalVerbs gives the verbs after which some words are no hedge: "the sides add up to", "he turns over".
var phrasalVerbs = map[string]string{
	"up to": "add adds added adding sum sums summed summing come comes came total totals",
	"over":  "turn turns turned flip flips hand hands jump jumps pass passes carry carries left",
}

// theFormula finds what a claim says of its unknowns. If it is to be a relation, "$n$ is even" is one.
func (w wording) theFormula(relation bool) (string, Cover, error) {
	if relation {
		w = w.withPredicates()
	}
	formulas := w.formulas()
	if len(formulas) == 0 {
		return w.line(), Cover{Whole: true}, nil
	}
	line, err := w.joined(formulas)
	if err != nil {
		return "", Cover{}, err
	}
	before, hedge := cutHedge(wordsOf(w.pieces[:formulas[0]]))
	ending, after := cutEnding(wordsOf(w.pieces[formulas[len(formulas)-1]+1:]))
	if len(formulas) == 2 && hedge == "" && fromEnd(before, 1) == "between" {
		hedge = "between"
	}
	if denial := denialAround(before, after); denial != "" {
		return "", Cover{}, fmt.Errorf("%q denies the formula; put the denial in the formula", denial)
	}
	qualifier := valueQualifier
	if relation {
		qualifier = relationQualifier
	}
	if operation := cmp.Or(operationAround(before, after), qualifier(before, after)); operation != "" {
		const message = "%q may change what the formula says; write it into the formula, or outside the brackets"
		return "", Cover{}, fmt.Errorf(message, operation)
	}
	var cover Cover
	for _, i := range formulas {
		if w.pieces[i].math != nil {
			cover.Formulas = append(cover.Formulas, w.pieces[i].math)
		}
	}
	return calc.Tidy(hedge + " " + line + " " + ending), cover, nil
}

// withPredicates moves words such as "is even" and "(mod 4)" into the formula before them.
func (w wording) withPredicates() wording {
	w.pieces = slices.Clone(w.pieces)
	for i := 1; i < len(w.pieces); i++ {
		formula := &w.pieces[i-1]
		prose := &w.pieces[i]
		if formula.formula && !formula.premise && !prose.formula {
			words := predicate().FindString(prose.line)
			formula.line += words
			prose.line = prose.line[len(words):]
		}
	}
	return w
}

// formulas lists the pieces that are claimed. A lone letter is one only if there is no other, or as a limit of a range.
func (w wording) formulas() []int {
	var all, longer []int
	for i, p := range w.pieces {
		if p.formula && !p.premise {
			all = append(all, i)
		}
		if p.formula && !p.premise && !calc.IsLetter(p.line) {
			longer = append(longer, i)
		}
	}
	if len(longer) == 0 {
		return all
	}
	for n := 1; n < len(all) && len(longer) == 1; n++ {
		limits := all[n-1 : n+1]
		isRange := fromEnd(wordsOf(w.pieces[:limits[0]]), 1) == "between" && w.joint(limits[0], limits[1]) == "and"
		if isRange && slices.Contains(limits, longer[0]) {
			return limits
		}
	}
	return longer
}

// joint is the word between two pieces, without commas.
func (w wording) joint(first, second int) string {
	return strings.Trim(fold(wording{pieces: w.pieces[first+1 : second]}.line()), ", ")
}

// joined makes one line of formulas that only "and", "or" and commas part. A comma means the word that follows it.
func (w wording) joined(formulas []int) (string, error) {
	last := len(formulas) - 1
	line := w.pieces[formulas[last]].line
	connective := ","
	for n := last; n > 0; n-- {
		switch joint := w.joint(formulas[n-1], formulas[n]); joint {
		case "and", "or":
			connective = " " + joint
		case "":
		default:
			return "", errSeveralFormulas
		}
		line = w.pieces[formulas[n-1]].line + connective + " " + line
	}
	return line, nil
}

// cutHedge parts the words before a formula from the hedge that ends them, if any.
func cutHedge(words []string) (rest []string, hedge string) {
	hedge = calc.HedgeBefore(strings.Join(words, " "))
	rest = words[:len(words)-len(strings.Fields(hedge))]
	if verb := fromEnd(rest, 1); verb != "" && strs.Among(verb, phrasalVerbs[hedge]) {
		return words, ""
	}
	return rest, hedge
}

// cutEnding parts the words after a formula from those at their front that belong to its value.
// They may follow what it counts: "$n$ moves at most".
func cutEnding(words []string) (ending string, rest []string) {
	if len(words) > 2 && calc.IsNoun(words[0], false) && strs.Among(words[1], "or at") {
		if ending, rest := cutEnding(words[1:]); ending != "" && len(rest) == 0 {
			return ending, nil
		}
	}
	for ending := range strings.SplitSeq(valueEndings, "|") {
		front := strings.Fields(ending)
		if len(words) >= len(front) && slices.Equal(words[:len(front)], front) {
			return ending, words[len(front):]
		}
	}
	return "", words
}
