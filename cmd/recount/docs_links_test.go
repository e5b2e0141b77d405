package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func repository() fs.FS { return os.DirFS(filepath.Join("..", "..")) }

// manualPages returns the text of the README and of each page under docs, by its path from the top.
func manualPages(t *testing.T) map[string]string {
	names, _ := fs.Glob(repository(), "docs/*.md")
	pages := map[string]string{}
	for _, name := range append(names, "README.md", "docs/example/README.md") {
		text, err := fs.ReadFile(repository(), name)
		if err != nil {
			t.Fatal(err)
		}
		pages[name] = string(text)
	}
	return pages
}

// linksOf returns where a page's links lead, but for those in code and those to the web.
func linksOf(page string) (targets []string) {
	_, prose := splitPage(page)
	code := regexp.MustCompile("````.+?````|``.+?``|`.+?`")
	link := regexp.MustCompile(`\]\(([^):]+)\)`)
	for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(strings.Join(prose, "\n"), ""), -1) {
		targets = append(targets, match[1])
	}
	return targets
}

// anchorsOf returns the anchors that GitHub gives a page's headings.
func anchorsOf(page string) (anchors []string) {
	_, prose := splitPage(page)
	dropped := regexp.MustCompile(`^#+ |[^\pL\pN _-]`)
	for _, line := range prose {
		if strings.HasPrefix(line, "#") {
			anchors = append(anchors, strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(line), ""), " ", "-"))
		}
	}
	return anchors
}

func TestTheManualsLinks(t *testing.T) {
	pages := manualPages(t)
	for name, text := range pages {
		for _, target := range linksOf(text) {
			file, anchor, _ := strings.Cut(target, "#")
			if file == "" {
				file = path.Base(name)
			}
			linked, err := fs.ReadFile(repository(), path.Join(path.Dir(name), file))
			switch {
			case err != nil:
				t.Errorf("%s links to %s: %v", name, target, err)
			case anchor != "" && !slices.Contains(anchorsOf(string(linked)), anchor):
				t.Errorf("%s links to %s, but there is no such heading", name, target)
			}
		}
		if name != "README.md" && !slices.Contains(linksOf(pages["README.md"]), name) {
			t.Errorf("the README does not link to %s", name)
		}
	}
}

// In a row of the table of packages, a name is a whole path, or else starts from a folder above the name before it.
func TestArchitectureNamesEveryPackage(t *testing.T) {
	listing, err := exec.Command("go", "list", module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := strings.Fields(strings.ReplaceAll(string(listing), module, ""))
	table, _, _ := strings.Cut(manualPages(t)["docs/architecture.md"], "\n## ")
	named := map[string]bool{}
	for _, row := range regexp.MustCompile("(?m)^\\|[ a-z]+\\| `(.+?)` \\|").FindAllStringSubmatch(table, -1) {
		previous := "."
		for _, name := range strings.Split(row[1], "`, `") {
			folder := path.Dir(previous)
			for folder != "." && !slices.Contains(packages, path.Join(folder, name)) {
				folder = path.Dir(folder)
			}
			previous = path.Join(folder, name)
			named[previous] = true
			if !slices.Contains(packages, previous) {
				t.Errorf("docs/architecture.md names %s, which is no package", name)
			}
		}
	}
	for _, pkg := range packages {
		if !named[pkg] {
			t.Errorf("docs/architecture.md does not name %s", pkg)
		}
	}
}
