GO ?= go
export CGO_ENABLED = 0

.PHONY: book recount test lint generate differential arm64 bench dist

# Check the solutions book and write it to out/.
book: recount
	./recount build chapters -o out

# yaegi's closures are so short that they run faster where each starts a line of the processor's cache.
recount:
	$(GO) build -ldflags=-funcalign=64 -o recount ./cmd/recount

# The worked example's test needs gonum, and skips where that cannot be fetched.
test:
	-$(GO) -C docs/example mod download
	$(GO) test ./...

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "not formatted:" $$unformatted; exit 1; }
	$(GO) run ./internal/tools/plain $$(find cmd internal report templates verify -name "*.go" -not -path "*/testdata/*")
	$(GO) vet ./...
	golangci-lint run ./...

# Rewrite the export data and yaegi's symbol tables, after a change to nb or to the offered packages.
generate:
	$(GO) generate ./...

# Compare yaegi with the compiler on generated programs.
PROGRAMS ?= 20000
differential:
	$(GO) test ./verify/internal/interp -run TestGenerated -v -timeout 0 -programs $(PROGRAMS)

# The interpreter's cases on arm64, against the compiler's code for arm64. Needs qemu-user.
arm64:
	GOARCH=arm64 $(GO) test -exec qemu-aarch64 ./verify/internal/interp/... -timeout 0

bench: recount
	$(GO) run ./internal/tools/bench

dist:
	$(GO) run ./internal/tools/dist
