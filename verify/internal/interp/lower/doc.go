// Package lower compiles a typed Go file to the core: the small part of Go that
// yaegi gets right. It is also the accept-list: whatever it has no rule for, it refuses.
//
// # From Go to core
//
//	func bump(counts []int, i int) int {
//		counts[i] += next()
//		return counts[i] / 2
//	}
//
// becomes, with its declarations left out,
//
//	func f1(p1 T1, p2 T2) T2 {
//		v3 = f2()                                 // calls come first
//		if p2 >= len(p1) { BadIndex(S0, p2, p1) } // Go's checks are written out; S0 names the line
//		if p2 < S1 { BadIndex(S0, p2, p1) }
//		p1[p2] += v3
//		return p1[p2] / S2                        // a fact: that index has been checked
//	}
//
// Every name is unique: f for functions, p for parameters, v for variables, g for
// package-level ones and L for labels. Types (T) and constants (S) are made by
// package machine, so yaegi never sees a type declaration or a literal.
// Loops, switches, && and || are all `if` and `goto`.
//
// That is the checked program. The hasty one, which is run first, leaves out both checks,
// since p1[p2] would make yaegi panic anyway; and it has a copy of next in place of the call.
//
// # When operands are evaluated
//
// The compiler makes a statement's calls first, and reads its variables afterwards.
// To do the same, an expression is lowered in stages. Each stage writes its lines
// and returns a Go function that writes the next, so that the caller can put other
// operands' lines in between. Take
//
//	i, rows[f()][i] = g(), 7
//
// A [lazy] is a value that has had its calls made. l.expr(g()) writes the call at
// once; l.expr(i) writes nothing. Calling the lazy writes the rest, and gives the [value].
//
// A [location] is the same for a place, with one more stage, since Go evaluates all
// indices and pointers on the left before it stores anything. For rows[f()][i]:
//
//	at := l.locate(e)    v1 = f()                            its calls
//	place := at(hold)    check v1; v2 = rows[v1]; v3 = i     its slices, pointers and indices
//	place()              check v3 against v2                 its last check, giving the path v2[v3]
//
// The [holder], hold, says how those operands are kept until the last stage. Here
// the store to i comes between, so it copies them. In a single assignment nothing
// comes between, and it is l.holdBriefly, which leaves a variable as it is.
//
// # Where things are
//
// lower.go is the driver, and source.go surveys the checked file. emit.go, flow.go, value.go
// and temporary.go write lines, jumps and operands, which package listing tidies and prints.
// order.go has the cases where the compiler's order is irregular, and check.go, fact.go and
// counter.go the run-time checks. What makes a hasty program fast starts in inline.go, plan.go
// and callback.go. Most other files are the rules for one kind of construct.
package lower
