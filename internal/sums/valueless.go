package sums

import (
	"errors"

	"github.com/recount/recount/internal/calc"
	"github.com/recount/recount/internal/reals"
	"github.com/recount/recount/internal/strs"
)

// valueless settles a link that calc could not work out. An equation is false if one side has a value, and the other
// can have none: 121₂ = 5₈, √(6 − 9) = 3, arcsin 7 = π/6.
func (f *finder) valueless(t *trial, err error) (Verdict, string) {
	isImpossible := errors.Is(err, reals.ErrNotReal) || errors.Is(err, calc.ErrNoDigit)
	if !isImpossible || t.relation != calc.Equal || f.at(t.sign).formula == 0 {
		return Skipped, reason(err)
	}
	lacking, other := t.link.left, t.right
	if t.hasValue(t.left) {
		lacking, other = t.link.right, t.left
	}
	// Anything round a number that is not real may make a real one of it, as in (√−1)².
	if !t.hasValue(other) || errors.Is(err, reals.ErrNotReal) && !f.isOneCall(lacking) {
		return Skipped, reason(err)
	}
	if excuse := f.excuse(t); excuse == isOnPurpose {
		return Skipped, excuse
	}
	return False, f.show(t.link.left) + " = " + f.show(t.link.right) + " is false: " + err.Error()
}

func (t *trial) hasValue(line string) bool {
	_, _, ok := t.amounts(line, line)
	return ok
}

// isOneCall reports whether a side is one root or function, with no other inside it.
func (f *finder) isOneCall(s stretch) bool {
	end := s.from + 1
	for end < s.to && f.at(end).kind == opener {
		end = f.after(end)
	}
	const calls = "\x05 arcsin arccos"
	return end == s.to && strs.Among(f.at(s.from).text, calls) && !f.hasText(stretch{s.from + 1, s.to}, calls)
}
