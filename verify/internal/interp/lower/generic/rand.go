package generic

import "math/rand/v2"

// RandShuffle is the method Shuffle of math/rand/v2.
func RandShuffle(random *rand.Rand, n int, swap func(i, j int)) {
	if n < 0 {
		panic("invalid argument to Shuffle")
	}
	for left := n; left > 1; left-- {
		swap(left-1, random.IntN(left))
	}
}
