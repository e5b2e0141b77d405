package judge

import (
	"fmt"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/verify/result"
)

// refuseBrokenRun refuses "1, 2, 3, …, 10" against a list that only begins and ends so: a reader takes such dots
// for every number between.
func refuseBrokenRun(t term, v result.Value) error {
	step, isRun := t.runStep()
	if !isRun {
		return nil
	}
	next := t.items[0].number.lone().Value
	for i, item := range v.Items {
		if !isNumber(item) || order(amountOf(item).Value, next) != 0 {
			const message = "its dots %w: in equal steps item %d is %s, and the code found %s; show that item"
			return fmt.Errorf(message, calc.ErrAmbiguous, i+1, next, clip(item.String()))
		}
		next = next.Add(step)
	}
	return nil
}

// runStep returns the step of exact numbers that go evenly up to their dots, and go on after them. One number alone
// starts steps of one.
func (t term) runStep() (step reals.Number, isRun bool) {
	if !t.dotted || t.dots == len(t.items) {
		return step, false
	}
	var values []reals.Number
	for _, item := range t.items {
		if item.number == nil || !item.number.isExact() || !item.number.lone().Value.IsInt() {
			return step, false
		}
		values = append(values, item.number.lone().Value)
	}
	step = reals.Int(int64(order(values[1], values[0])))
	if t.dots > 1 {
		step = values[1].Sub(values[0])
	}
	for i := 1; i < len(values); i++ {
		difference := values[i].Sub(values[i-1])
		if i != t.dots && order(difference, step) != 0 || !difference.Div(step).IsInt() {
			return step, false
		}
	}
	return step, true
}
