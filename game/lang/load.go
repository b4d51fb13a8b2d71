package lang

import (
	"io/fs"
	"strings"

	"homeward/assets/tomlfile"
)

// Load reads a language's catalogue.
func Load(files fs.FS, language Language) (*Catalog, error) {
	return NewLoader(files, language).Finish()
}

// Loader reads a catalogue a file at a time, as all of it takes a browser several frames.
type Loader struct {
	files   fs.FS
	unread  []string
	catalog *Catalog
	err     error
}

// NewLoader returns a loader that has read nothing yet.
func NewLoader(files fs.FS, language Language) *Loader {
	c := &Catalog{language: language, texts: map[string]string{}, variants: map[string]map[string]string{}, terms: map[string]string{}, filled: map[string]string{}, numbers: map[int]string{}}
	paths, err := fs.Glob(files, "text/"+string(language)+"/*.toml")
	return &Loader{files, paths, c, err}
}

// Step reads the next file, and reports whether there was one. Finish returns any error.
func (l *Loader) Step() bool {
	if l.err != nil || len(l.unread) == 0 {
		return false
	}
	var sections map[string]map[string]string
	l.err, l.unread = tomlfile.Read(l.files, l.unread[0], &sections), l.unread[1:]
	for section, texts := range sections {
		for name, text := range texts {
			l.catalog.add(section+"."+name, text)
		}
	}
	return true
}

// Finish reads what is left, and returns the catalogue: the same one each time.
func (l *Loader) Finish() (*Catalog, error) {
	for l.Step() {
	}
	if l.err != nil {
		return nil, l.err
	}
	return l.catalog, nil
}

func (c *Catalog) add(key, text string) {
	c.texts[key] = text
	if variant, replaced, ok := strings.Cut(key, "/"); ok {
		if c.variants[variant] == nil {
			c.variants[variant] = map[string]string{}
		}
		c.variants[variant][replaced] = text
	}
}
