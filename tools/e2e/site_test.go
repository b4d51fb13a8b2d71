//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"homeward/tools/release"
)

// site is the built web game, and a browser to load it in.
type site struct {
	files   release.Files
	browser context.Context
}

func buildSite(t *testing.T) site {
	t.Helper()
	folder := t.TempDir()
	if out, err := exec.CommandContext(t.Context(), "go", "run", "homeward/tools/web", "-out", folder).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	files, err := release.Read(folder)
	if err != nil {
		t.Fatal(err)
	}
	return site{files, startChromium(t)}
}

// partName returns the name of a site's one file with an ending.
func partName(files release.Files, ending string) string {
	for name := range files {
		if path.Ext(name) == ending {
			return name
		}
	}
	panic(fs.ErrNotExist)
}

// static serves files as the worst of hosts does: browsers may keep all but the page for a year.
func static(files release.Files) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		name := r.URL.Path[strings.LastIndex(r.URL.Path, "/")+1:]
		if name == "" {
			name = "index.html"
		}
		if name != "index.html" {
			w.Header().Set("Cache-Control", "max-age=31536000")
		}
		w.Header().Set("Access-Control-Allow-Origin", "*") // for a sandboxed frame, which has no origin
		if files[name] == nil {
			http.NotFound(w, r)
			return
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(files[name]))
	}
}

// except answers for the file with an ending by itself.
func except(ending string, answer, others http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == ending {
			answer(w, r)
		} else {
			others(w, r)
		}
	}
}

// unreachable drops every connection.
func unreachable(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// host is a server whose answers a test can change.
type host struct {
	// address is that of the game, which is below a path as on most hosts.
	address string
	answer  atomic.Pointer[http.HandlerFunc]
}

func (h *host) serve(answer http.HandlerFunc) { h.answer.Store(&answer) }

// open puts the site on a new host, and returns that and a new tab.
func (s site) open(t *testing.T, on screen) (*host, tab) {
	t.Helper()
	const below = "/games/homeward/"
	h, routes := &host{}, http.NewServeMux()
	h.serve(static(s.files))
	routes.HandleFunc(below, func(w http.ResponseWriter, r *http.Request) { (*h.answer.Load())(w, r) })
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	h.address = server.URL + below
	return h, newTab(s.browser, t, on)
}
