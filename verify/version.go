package verify

import (
	"runtime/debug"
	"strings"
)

// release is the version of this source. A release build may set it with
// -ldflags "-X github.com/recount/recount/verify.release=1.2.3".
var release = "0.1.0"

// Version returns recount's version: that of its module if it was installed
// as one, or else that of its source.
func Version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return release
	}
	for _, module := range append([]*debug.Module{&info.Main}, info.Deps...) {
		// Only a downloaded module has a sum; a checkout's version would change with every commit.
		if module.Path == "github.com/recount/recount" && module.Sum != "" {
			if _, commit, untagged := strings.Cut(module.Version, "v0.0.0-"); untagged {
				return release + "+" + commit
			}
			return strings.TrimPrefix(module.Version, "v")
		}
	}
	return release
}
