package judge

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/plural"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/verify/result"
)

// A survey holds one formula to every observation.
type survey struct {
	claimed formula
	where   formula // with no Statement if there is no where=
	tol     *tolerance
	spelt   map[string]string // the name that a formula knows each unknown by
	env     calc.Env

	held, total int
	first       string       // counterexample
	largest     reals.Number // of the numbers observed
}

// weighObservations evaluates the formula on the page at each observation. The value is whether it held at all.
func (t *trial) weighObservations(v result.Value) (finding, result.Value, error) {
	s, cover, err := t.newSurvey(v)
	if err != nil {
		return finding{}, v, err
	}
	for _, observation := range v.Items {
		err = s.add(observation)
		if err != nil {
			return finding{}, v, fmt.Errorf("at %s: %w", point(observation), err)
		}
	}
	if s.total == 0 {
		return finding{}, v, fmt.Errorf("where= leaves none of the %s", plural.Count(len(v.Items), "observation"))
	}
	found := finding{
		verdict: result.Refuted, claimed: s.claimed.String(), detail: tally(s.held, s.total, s.first),
		cover: cover, cases: s.total, failed: s.total - s.held, counterexample: s.first,
	}
	if s.held == s.total {
		found.verdict = result.Confirmed
		found.caution = t.tol.caution(s.largest)
	}
	return found, result.Value{Kind: result.Bool, Text: strconv.FormatBool(s.held == s.total)}, nil
}

func (t *trial) newSurvey(v result.Value) (*survey, Cover, error) {
	switch {
	case len(v.Items) == 0:
		return nil, Cover{}, errors.New("nothing was observed")
	case t.Bound != "":
		return nil, Cover{}, errors.New(`bound= needs one number; for observations, write "at most" or "at least"`)
	case t.tol != nil && !isNumber(v.Items[0]):
		return nil, Cover{}, fmt.Errorf("tol= needs numbers, but the observations are %s", describe(v.Items[0]))
	case slices.ContainsFunc(v.Items, func(item result.Value) bool { return describe(item) != describe(v.Items[0]) }):
		return nil, Cover{}, errors.New("the observations are not all numbers, all bools or all strings")
	}
	s := &survey{tol: t.tol}
	options := t.options
	s.spelt, options.Unknowns = unknownsOf(v)
	claimed, cover, err := t.claimedFormula(options, v.Items[0].Kind == result.Bool)
	if err != nil {
		return nil, cover, err
	}
	s.claimed = claimed
	if v.Items[0].Kind == result.Bool && !claimed.IsRelation() {
		const message = "%q is a value, but the observations are true or false; observe the number itself"
		return nil, cover, fmt.Errorf(message, clip(claimed.String()))
	}
	if t.Where != "" {
		options.Unit = nil
		s.where, err = t.attributeFormula("where", t.Where, options)
	}
	return s, cover, err
}

func (s *survey) add(observation result.Value) error {
	s.env.Clear()
	for _, unknown := range observation.Unknowns {
		s.env.Bind(s.spelt[unknown.Name], numberOf(unknown.Text))
		s.env.Float = s.env.Float || unknown.Kind == result.Float
	}
	if s.where.Statement != nil {
		excluded, err := s.where.Refute(&s.env)
		if err != nil {
			return fmt.Errorf("where=: %w", s.explain(err))
		}
		if excluded != nil {
			return nil
		}
	}
	difference, err := s.differ(observation)
	if err != nil {
		return s.explain(err)
	}
	s.total++
	if difference == "" {
		s.held++
	} else if s.first == "" {
		s.first = point(observation) + ": " + difference
	}
	return nil
}

func (s *survey) explain(err error) error {
	var unknown *calc.UnknownError
	if errors.As(err, &unknown) {
		return notObserved(calc.Show(unknown.Name), s.claimed.options.Unknowns)
	}
	return err
}

// differ says how the formula and one observation disagree, or nothing if they agree.
func (s *survey) differ(observation result.Value) (string, error) {
	const both = "the formula %s, but the code found %s"
	switch observation.Kind {
	case result.Bool:
		falsehood, err := s.claimed.Refute(&s.env)
		holds := strconv.FormatBool(falsehood == nil)
		if err != nil || holds == observation.Text {
			return "", explainHowNear(err)
		}
		if falsehood != nil && falsehood.Reason != "" {
			holds += " (" + falsehood.Reason + ")"
		}
		return fmt.Sprintf(both, "is "+holds, observation.Text), nil
	case result.String:
		words, err := s.claimed.Words(&s.env)
		if err != nil || fold(words) == fold(observation.Text) {
			return "", err
		}
		return fmt.Sprintf(both, "gives "+strconv.Quote(clip(words)), strconv.Quote(clip(observation.Text))), nil
	}
	return s.differInNumber(observation)
}

func (s *survey) differInNumber(observation result.Value) (string, error) {
	assertion, err := s.claimed.Assert(&s.env)
	if err != nil {
		return "", err
	}
	if size := amountOf(observation).Value.Abs(); s.tol != nil && order(size, s.largest) > 0 {
		s.largest = size
	}
	n := &number{Assertion: assertion}
	agrees, err := n.agrees(observation, s.tol)
	if agrees || err != nil {
		return "", err
	}
	if n.Falsehood != nil {
		return n.Falsehood.String(), nil
	}
	var asked []string
	for _, test := range n.Tests {
		asked = append(asked, strings.TrimPrefix(test.String(), "= "))
	}
	const both = "the formula gives %s, but the code found %s"
	return fmt.Sprintf(both, clip(strings.Join(slices.Compact(asked), " and ")), clip(observation.Text)), nil
}

// point names an observation by its unknowns: "d = 3, t = 6".
func point(observation result.Value) string {
	if len(observation.Unknowns) == 0 {
		return "an observation with no unknowns"
	}
	values := make([]string, len(observation.Unknowns))
	for i, unknown := range observation.Unknowns {
		values[i] = unknown.Name + " = " + unknown.Text
	}
	return clip(strings.Join(values, ", "))
}
