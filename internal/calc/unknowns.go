package calc

import "slices"

// Unknowns lists the names that the statement needs values for, in order. π and e are not among them.
func (s *Statement) Unknowns() []string {
	var names []string
	for _, c := range s.chains() {
		for _, side := range c.sides {
			for _, value := range side.values {
				names = value.appendUnknowns(names, nil)
			}
		}
		if c.modulus != nil {
			names = c.modulus.appendUnknowns(names, nil)
		}
	}
	return names
}

// appendUnknowns passes over the counters of the sums that the expression stands in.
func (e *expr) appendUnknowns(names, counters []string) []string {
	var found []string
	if e.op == nameOp && e.name != "π" && e.name != "e" {
		found = append(found, e.name)
	}
	for _, condition := range e.conditions {
		if condition != nil {
			found = append(found, condition.Unknowns()...)
		}
	}
	for _, name := range found {
		if !slices.Contains(names, name) && !slices.Contains(counters, name) {
			names = append(names, name)
		}
	}
	for i, arg := range e.args {
		if i == len(e.args)-1 && (e.op == sumOp || e.op == productOp || e.op == divisorsOp) {
			counters = append(slices.Clip(counters), e.name)
		}
		names = arg.appendUnknowns(names, counters)
	}
	return names
}
