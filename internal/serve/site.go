package serve

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed panel.html
var panelHTML string

//go:embed place.js
var placeScript string

//go:embed live.js
var liveScript string

// A site answers requests from the latest outcome.
type site struct {
	panel *template.Template

	mu    sync.Mutex
	state state
}

func newSite() *site {
	s := &site{panel: template.Must(template.New("").Parse(panelHTML)), state: state{over: make(chan struct{})}}
	s.state.show(func() Outcome { return Outcome{} }, outdated)
	return s
}

func (s *site) current() state {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

func (s *site) change(edit func(*state)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	close(s.state.over)
	edit(&s.state)
	s.state.over = make(chan struct{})
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	switch {
	case !isLoopbackName(r.Host):
		http.Error(w, "recount serve answers only at localhost and 127.0.0.1", http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "the book can only be read", http.StatusMethodNotAllowed)
	case r.URL.Path == "/.recount/events":
		s.sendEvents(w, r)
	case r.URL.Path == "/.recount/live.js":
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		fmt.Fprint(w, placeScript, liveScript)
	default:
		s.sendFile(w, r)
	}
}

// isLoopbackName keeps out a web site that has pointed its own name at 127.0.0.1.
func isLoopbackName(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	return name == "localhost" || name == "127.0.0.1" || name == "::1"
}

// sendEvents tells a page of each change of state, as server-sent events.
func (s *site) sendEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	fmt.Fprint(w, "retry: 500\n")
	for {
		now := s.current()
		news, _ := json.Marshal(now.news()) // strings and numbers always encode
		fmt.Fprintf(w, "data: %s\n\n", news)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-now.over:
		case <-r.Context().Done():
			return
		}
	}
}

// awaitBuild holds a request for a page until the files have been read, if that is soon.
func (s *site) awaitBuild(r *http.Request) state {
	patience := time.After(2 * time.Second)
	for {
		now := s.current()
		if now.stage != outdated {
			return now
		}
		select {
		case <-now.over:
		case <-patience:
			return now
		case <-r.Context().Done():
			return now
		}
	}
}

func (s *site) sendFile(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(path.Clean("/"+r.URL.Path), "/")
	if name == "" {
		name = "index.html"
	}
	isPage := path.Ext(name) == ".html" || path.Ext(name) == ""
	now := s.current()
	if isPage || name == "results.json" {
		now = s.awaitBuild(r)
	}
	outcome := now.outcome()
	var data []byte
	if outcome.File != nil {
		data = outcome.File(name)
	}
	found := data != nil
	switch {
	case isPage:
		s.sendPage(w, panel{now.news(), outcome}, data)
	case name == "results.json" && (now.stage != finished || !found): // it has no panel to say so
		http.Error(w, "there are no results yet for the files as they are now", http.StatusServiceUnavailable)
	case found:
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	default:
		http.NotFound(w, r)
	}
}

// sendPage adds the panel to a page. A missing page has it too, and so appears once it is built.
func (s *site) sendPage(w http.ResponseWriter, p panel, page []byte) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	if page == nil {
		if p.Outdated() {
			w.WriteHeader(http.StatusServiceUnavailable)
		} else {
			w.WriteHeader(http.StatusNotFound)
		}
		_ = s.panel.ExecuteTemplate(w, "missing", p) // the only errors are of a browser that has gone
	}
	end := bytes.LastIndex(page, []byte("</body>"))
	if end < 0 {
		end = len(page)
	}
	_, _ = w.Write(page[:end])
	_ = s.panel.ExecuteTemplate(w, "panel", p)
	_, _ = w.Write(page[end:])
}
