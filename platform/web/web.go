// Package web makes the page that loads and runs the game in a browser.
//
// The page is one file, with its scripts, words and pictures inside, so that it can explain
// whatever else fails to arrive.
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
)

// ProgramName is the file that the page loads from its own folder.
const ProgramName = "homeward.wasm"

//go:embed index.html *.js
var sources embed.FS

// page is what the templates fill in.
type page struct {
	Runtime, Program, Tagline string
	Size                      int
	Languages                 []lang.Language
	Logo, Icon, Horse         strip
}

// Page returns index.html for a program, given the wasm_exec.js of the Go that built it.
func Page(program, runtime []byte) ([]byte, error) {
	catalogs := map[lang.Language]*lang.Catalog{}
	for _, language := range lang.All() {
		catalog, err := lang.Load(assets.Files, language)
		if err != nil {
			return nil, err
		}
		catalogs[language] = catalog
	}
	p := page{
		// With its hash in the address, a cached program never meets the page of another build.
		Program: fmt.Sprintf("%s?v=%.6x", ProgramName, sha256.Sum256(program)),
		Size:    len(program), Runtime: string(runtime), Languages: lang.All(),
		Tagline: html.EscapeString(catalogs[lang.English].Get("title.tagline")),
	}
	var logoErr, iconErr, horseErr error
	p.Logo, logoErr = cut("title", "logo")
	p.Icon, iconErr = cut("road", "icon/horseshoe")
	p.Horse, horseErr = cut("title", "horse/walk")

	say := func(name string) (string, error) { return inEveryLanguage(catalogs, "web."+name) }
	templates, err := template.New("index.html").Funcs(template.FuncMap{"say": say}).ParseFS(sources, "*")
	if err := errors.Join(logoErr, iconErr, horseErr, err); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = templates.Execute(&out, p)
	return out.Bytes(), err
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
