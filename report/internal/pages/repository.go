package pages

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// sourceAddress is where a file of the book can be read in its repository, or "" if the book names none.
func (e *edition) sourceAddress(file string) string {
	if e.book.Repo == "" {
		return ""
	}
	return e.sourceFolder() + "/" + escapePath(file)
}

// sourceFolder turns the address of a whole repository at a well-known host into that of the book's folder in it.
// Any other address is that of the folder already.
func sourceFolder(repo, root string) string {
	repo = strings.TrimSuffix(repo, "/")
	address, err := url.Parse(repo)
	if err != nil || strings.Count(address.Path, "/") != 2 {
		return repo
	}
	way, known := map[string]string{"github.com": "/blob/HEAD", "gitlab.com": "/-/blob/HEAD"}[address.Host]
	if !known {
		return repo
	}
	return strings.TrimSuffix(repo, ".git") + way + escapePath(pathInCheckout(root))
}

// pathInCheckout is the way down to a folder from the top of its checkout, with a slash before each name.
// It is empty if there is no checkout.
func pathInCheckout(folder string) (way string) {
	dir, err := filepath.Abs(folder)
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, ".git")); err == nil {
			return way
		}
		way = "/" + filepath.Base(dir) + way
	}
	return ""
}
