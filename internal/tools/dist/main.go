// Dist builds recount's release archives, and a file of their checksums. Run it
// from the top of the checkout. With the same source and the same version of
// Go, it writes the same bytes on any machine.
package main

import (
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/recount/recount/internal/checksums"
	"github.com/recount/recount/verify"
)

const (
	command      = "./cmd/recount"
	allPlatforms = "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("dist: ")
	out := flag.String("o", "dist", "write to this `folder`")
	platforms := flag.String("platforms", allPlatforms, "the `list` of systems to build for")
	flag.Parse()
	flags := []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w -funcalign=64"} // aligned as by the Makefile
	r := release{root: ".", out: *out, version: verify.Version(), flags: flags}
	if err := r.write(strings.Fields(*platforms)); err != nil {
		log.Fatal(err)
	}
}

// A release is one version of the checkout at root, to be built with these flags into out.
type release struct {
	root, out, version string
	flags              []string
}

// A platform is a system and a processor, as Go names them.
type platform struct{ os, arch string }

func (r release) write(platforms []string) error {
	if err := os.MkdirAll(r.out, 0o777); err != nil {
		return err
	}
	archives := map[string][]byte{}
	for _, name := range platforms {
		system, arch, ok := strings.Cut(name, "/")
		if !ok {
			return fmt.Errorf("%q is not a platform such as linux/amd64", name)
		}
		archive, err := r.archive(platform{system, arch})
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := r.save(archive); err != nil {
			return err
		}
		archives[archive.name] = archive.data
	}
	return r.save(file{name: checksums.File, data: checksums.List(archives)})
}

func (r release) save(f file) error {
	path := filepath.Join(r.out, f.name)
	if err := os.WriteFile(path, f.data, 0o666); err != nil {
		return err
	}
	fmt.Println(path)
	return nil
}

// archive packs the program, its notices and its manual in one folder.
func (r release) archive(p platform) (file, error) {
	program, err := r.compile(p)
	if err != nil {
		return file{}, err
	}
	notices, err := r.notices(p)
	if err != nil {
		return file{}, err
	}
	manual, err := r.manual()
	if err != nil {
		return file{}, err
	}
	folder := strings.Join([]string{"recount", r.version, p.os, p.arch}, "-")
	files := append([]file{program, notices}, manual...)
	if p.os == "windows" {
		return packZip(folder, files)
	}
	return packTar(folder, files)
}

func (r release) compile(p platform) (file, error) {
	scratch, err := os.MkdirTemp("", "recount-dist-")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(scratch)
	program := file{name: "recount", executable: true}
	if p.os == "windows" {
		program.name += ".exe"
	}
	path := filepath.Join(scratch, program.name)
	if _, err := r.runGo(p, slices.Concat([]string{"build", "-o", path}, r.flags, []string{command})...); err != nil {
		return file{}, err
	}
	program.data, err = os.ReadFile(path)
	return program, err
}

// manual returns the README, the licence if there is one, and the docs with their pictures.
func (r release) manual() ([]file, error) {
	return readFiles(r.root, "README.md", "LICENSE*", "docs/[^.]*", "docs/*/[^.]*")
}

// readFiles returns the files under dir that match the patterns.
func readFiles(dir string, patterns ...string) (files []file, _ error) {
	folder := os.DirFS(dir)
	for _, pattern := range patterns {
		names, err := fs.Glob(folder, pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if info, err := fs.Stat(folder, name); err == nil && info.IsDir() {
				continue
			}
			data, err := fs.ReadFile(folder, name)
			if err != nil {
				return nil, err
			}
			files = append(files, file{name: name, data: data})
		}
	}
	return files, nil
}

// runGo runs the go command for a platform, without cgo and for its oldest processors.
func (r release) runGo(p platform, args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = r.root
	cmd.Stderr = os.Stderr
	cmd.Env = append(cmd.Environ(),
		"GOOS="+p.os, "GOARCH="+p.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOWORK=off")
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return out, nil
}
