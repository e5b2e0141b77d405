// Package harness is the child's side of a run.
package harness

// Block marks the start of a unit's nth block.
func Block(n int) {}
