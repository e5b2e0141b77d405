package view

import "testing"

func TestAPlainConditionIsTypesetWhereItReadsTheSame(t *testing.T) {
	for where, want := range map[string]string{
		"d = N - 1":            "$d = N - 1$",
		"n<=4 and 2*k != n^2":  `$n\le 4$ and $2\cdot k \ne n^2$`,
		`3d \le t+1 or d == 1`: `$3d \le t+1$ or $d == 1$`,
		"$n$ is odd":           "$n$ is odd",
		"n is odd":             "n is odd",
		"cars > 3":             "cars > 3",
		"n < 2^10":             "n < 2^10",
		"x1 > 1 1/2":           "x1 > 1 1/2",
		"n % 2 == 0":           "n % 2 == 0",
	} {
		if got := typesetCondition(where); got != want {
			t.Errorf("%s: got %s, want %s", where, got, want)
		}
	}
}
