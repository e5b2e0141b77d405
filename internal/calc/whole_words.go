package calc

// wholeWords reads groups below a thousand, each with a smaller scale than the one before.
func wholeWords(words []string) (total int64, ok bool) {
	if len(words) == 1 && words[0] == "zero" {
		return 0, true
	}
	if len(words) > 1 && words[0] == "a" && scaleOf(words[1]) > 0 {
		words = append([]string{"one"}, words[1:]...)
	}
	for limit := int64(1e15); len(words) > 0; {
		if total > 0 && words[0] == "and" {
			last, rest := belowHundred(words[1:])
			return total + last, last > 0 && len(rest) == 0
		}
		group, rest := belowThousand(words)
		if group == 0 || len(rest) == 0 {
			return total + group, group > 0
		}
		scale := scaleOf(rest[0])
		if total == 0 && len(rest) == 1 && (scale == 12 || scale == 100 && group < 100) {
			return group * scale, true
		}
		if scale < 1000 || scale >= limit {
			return 0, false
		}
		total += group * scale
		limit = scale
		words = rest[1:]
	}
	return total, total > 0
}

// belowThousand reads 1 to 999 from the front of words, or returns zero.
func belowThousand(words []string) (n int64, rest []string) {
	n, rest = belowHundred(words)
	if n == 0 || n > 9 || len(rest) == 0 || rest[0] != "hundred" {
		return n, rest
	}
	rest = rest[1:]
	tail := rest
	if len(tail) > 0 && tail[0] == "and" {
		tail = tail[1:]
	}
	if more, after := belowHundred(tail); more > 0 {
		return 100*n + more, after
	}
	return 100 * n, rest
}

// belowHundred reads 1 to 99 from the front of words, or returns zero.
func belowHundred(words []string) (n int64, rest []string) {
	if len(words) == 0 {
		return 0, nil
	}
	tens := position(words[0], tensWords)
	if tens < 0 {
		return max(position(words[0], smallWords), 0), words[1:]
	}
	n = 20 + 10*tens
	if len(words) > 1 {
		if ones := position(words[1], smallWords); 0 < ones && ones < 10 {
			return n + ones, words[2:]
		}
	}
	return n, words[1:]
}
