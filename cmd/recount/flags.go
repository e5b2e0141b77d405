package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

// flags are those that every command takes.
type flags struct {
	Engine  string        `enum:"auto,yaegi,compiler" default:"auto" helpText:"engine"`
	Cache   string        `env:"RECOUNT_CACHE" placeholder:"DIR" helpText:"cache"`
	NoCache bool          `help:"Neither read nor write the cache."`
	Timeout time.Duration `default:"2m" help:"Time limit for a unit with no timeout= of its own."`
	Memory  byteSize      `default:"2GiB" help:"Memory limit for a unit."`
	Jobs    int           `short:"j" placeholder:"N" helpText:"jobs"`
	Trust   bool          `default:"${trusted}" helpText:"trust"`
	Strict  bool          `help:"Count warnings as errors."`
	Verbose bool          `short:"v" help:"Say why each unit ran, or what scan skipped."`
}

// trustedByDefault reads RECOUNT_TRUST. kong would refuse every command where that is set but empty.
func trustedByDefault() bool {
	trusted, _ := strconv.ParseBool(os.Getenv("RECOUNT_TRUST"))
	return trusted
}

// bookPath is the argument of a command that works on a book.
type bookPath struct {
	Path string `arg:"" optional:"" default:"${book}" help:"A book's folder, or one chapter (default: ${book})."`
}

// Validate is called by kong.
func (c *commands) Validate() error {
	switch f := c.Flags; {
	case f.Timeout <= 0:
		return errors.New("--timeout must be longer than zero")
	case f.Jobs < 0:
		return errors.New("-j must be at least 1")
	}
	return nil
}

func (f flags) options() verify.Options {
	opts := verify.Options{
		Cache: f.cacheDir(), Timeout: f.Timeout, Memory: int64(f.Memory), Jobs: f.Jobs, Trust: f.Trust,
	}
	if f.Engine != "auto" {
		opts.Engine = result.Engine(f.Engine)
	}
	return opts
}

// freshOptions are those of a run that takes nothing from the cache.
func (f flags) freshOptions() verify.Options {
	opts := f.options()
	opts.Cache = ""
	return opts
}

// cacheDir is empty where there is to be no cache, or no place for one.
func (f flags) cacheDir() string {
	if f.NoCache {
		return ""
	}
	if dir, err := os.UserCacheDir(); f.Cache == "" && err == nil {
		return filepath.Join(dir, "recount")
	}
	return f.Cache
}

type byteSize int64

func (s *byteSize) UnmarshalText(text []byte) error {
	const least = 16 << 20
	spelt := strings.ToLower(strings.TrimSpace(string(text)))
	digits := strings.TrimRight(spelt, "kmgtib ")
	unit := map[string]float64{
		"": 1, "b": 1, "kb": 1e3, "mb": 1e6, "gb": 1e9, "tb": 1e12,
		"k": 1 << 10, "m": 1 << 20, "g": 1 << 30, "t": 1 << 40,
		"kib": 1 << 10, "mib": 1 << 20, "gib": 1 << 30, "tib": 1 << 40,
	}[strings.TrimSpace(spelt[len(digits):])]
	number, err := strconv.ParseFloat(digits, 64)
	switch size := number * unit; {
	case err != nil || unit == 0 || math.IsNaN(size) || size > 1<<60:
		return fmt.Errorf("%q is not a size such as 512MiB or 2GiB", text)
	case size < least:
		return fmt.Errorf("%s is too little: a unit needs at least 16MiB", text)
	default:
		*s = byteSize(size)
		return nil
	}
}
