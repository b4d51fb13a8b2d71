// Package web makes the site that loads and runs the game in a browser.
//
// The page is one file, with its scripts, words and pictures inside, so that it can explain
// whatever else fails to arrive. It, the program and the content are all that playing needs.
package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"html"
	"strings"
	"text/template"

	"homeward/assets"
	"homeward/game/lang"
	"homeward/platform/icon"
)

// PartPattern matches the files that the page fetches, of any version.
const PartPattern = "homeward-????????????.*"

// part is a file that the page fetches. With the hash in its name, no cache can hand a page another build's.
type part struct {
	Name string
	Data []byte
}

func newPart(ending string, data []byte) part {
	return part{fmt.Sprintf("homeward-%.6x%s", sha256.Sum256(data), ending), data}
}

//go:embed index.html manifest.json *.js
var sources embed.FS

// page is what the templates fill in.
type page struct {
	Runtime, Tagline string
	Program, Content part
	Languages        []lang.Language
	Logo, Horse      strip
}

// Site returns the site's files by name, given a program, its Content, and the wasm_exec.js of the Go that built it.
func Site(program, content, runtime []byte) (map[string][]byte, error) {
	catalogs := map[lang.Language]*lang.Catalog{}
	for _, language := range lang.All() {
		catalog, err := lang.Load(assets.Files, language)
		if err != nil {
			return nil, err
		}
		catalogs[language] = catalog
	}
	p := page{
		Program: newPart(".wasm", program), Content: newPart(".zip", content),
		Runtime: string(runtime), Languages: lang.All(),
		Tagline: html.EscapeString(catalogs[lang.English].Get("title.tagline")),
	}
	var logoErr, horseErr error
	p.Logo, logoErr = cut("title", "logo")
	p.Horse, horseErr = cut("title", "horse/walk")

	say := func(name string) (string, error) { return inEveryLanguage(catalogs, "web."+name) }
	templates, err := template.New("index.html").Funcs(template.FuncMap{"say": say}).ParseFS(sources, "*")
	if err := errors.Join(logoErr, horseErr, err); err != nil {
		return nil, err
	}
	files := map[string][]byte{
		p.Program.Name:      program,
		p.Content.Name:      content,
		"icon-32.png":       icon.Round.PNG(32),
		"icon-192.png":      icon.Round.PNG(192),
		"icon-512.png":      icon.Round.PNG(512),
		"icon-maskable.png": icon.Maskable.PNG(512),
	}
	for _, name := range []string{"index.html", "manifest.json", "worker.js"} {
		var out bytes.Buffer
		if err := templates.ExecuteTemplate(&out, name, p); err != nil {
			return nil, err
		}
		files[name] = out.Bytes()
	}
	return files, nil
}

// inEveryLanguage returns a span of HTML for each translation of a text.
func inEveryLanguage(catalogs map[lang.Language]*lang.Catalog, key string) (string, error) {
	var spans strings.Builder
	for _, language := range lang.All() {
		if !catalogs[language].Has(key) {
			return "", fmt.Errorf("the %s catalogue has no %s", language, key)
		}
		fmt.Fprintf(&spans, "<span lang=%q>%s</span>", language, html.EscapeString(catalogs[language].Get(key)))
	}
	return spans.String(), nil
}
