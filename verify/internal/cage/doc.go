// Package cage starts a child process under whatever limits the system can enforce: on Linux, a bound on its memory,
// no files, no TCP, and death with its parent.
package cage
