package report_test

import (
	"bytes"
	"io/fs"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

// A site is the files of a written book, with its pages parsed as a browser would.
type site struct {
	files map[string][]byte
	pages map[string]*html.Node
}

func readSite(t *testing.T, dir string) site {
	t.Helper()
	files := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(os.DirFS(dir), name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return siteOf(t, files)
}

func siteOf(t *testing.T, files map[string][]byte) site {
	t.Helper()
	s := site{files, map[string]*html.Node{}}
	for name, data := range files {
		if strings.HasSuffix(name, ".html") {
			page, err := html.Parse(bytes.NewReader(data))
			if err != nil {
				t.Fatal(err)
			}
			s.pages[name] = page
		}
	}
	return s
}

func attr(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// all returns the elements below n that match "tag", ".class" or "#id".
func all(n *html.Node, selector string) []*html.Node {
	var found []*html.Node
	for d := range n.Descendants() {
		if d.Type == html.ElementNode && (d.Data == selector || "#"+attr(d, "id") == selector ||
			selector[0] == '.' && slices.Contains(strings.Fields(attr(d, "class")), selector[1:])) {
			found = append(found, d)
		}
	}
	return found
}

// first follows selectors down from n, taking the first match of each.
func first(t *testing.T, n *html.Node, selectors ...string) *html.Node {
	t.Helper()
	for _, selector := range selectors {
		found := all(n, selector)
		if len(found) == 0 {
			t.Fatalf("nothing matches %q of %q", selector, selectors)
		}
		n = found[0]
	}
	return n
}

// text returns the words below n, with blanks run together.
func text(n *html.Node) string {
	var words strings.Builder
	for d := range n.Descendants() {
		if d.Type == html.TextNode {
			words.WriteString(d.Data)
		}
	}
	return strings.Join(strings.Fields(words.String()), " ")
}

func expectText(t *testing.T, n *html.Node, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text(n), part) {
			t.Errorf("%q is not in %q", part, text(n))
		}
	}
}

// checkLinks holds that ids are unique, and that every link and source leads to something in the site.
func (s site) checkLinks(t *testing.T) {
	t.Helper()
	for name, page := range s.pages {
		ids := map[string]bool{}
		for n := range page.Descendants() {
			if id := attr(n, "id"); id != "" {
				if ids[id] || strings.ContainsAny(id, " \t\n") {
					t.Errorf("%s: the id %q is repeated, or has a blank", name, id)
				}
				ids[id] = true
			}
			if card := attr(n, "popovertarget"); card != "" && len(all(page, "#"+card)) != 1 {
				t.Errorf("%s: a button opens %q, which is not there", name, card)
			}
			if link := attr(n, "href") + attr(n, "src"); link != "" {
				s.checkLink(t, name, link, n.Data == "a")
			}
		}
	}
}

func (s site) checkLink(t *testing.T, from, link string, mayLeave bool) {
	t.Helper()
	if strings.HasPrefix(link, "data:") || mayLeave && strings.HasPrefix(link, "https://") {
		return
	}
	u, err := url.Parse(link)
	if err != nil || u.Scheme != "" || u.RawQuery != "" {
		t.Errorf("%s: bad link %q", from, link)
		return
	}
	target := from
	if u.Path != "" {
		target = path.Join(path.Dir(from), u.Path)
	}
	if _, ok := s.files[target]; !ok || u.Fragment != "" && len(all(s.pages[target], "#"+u.Fragment)) != 1 {
		t.Errorf("%s: the link %q leads nowhere", from, link)
	}
}
