package release

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// NoticesName is the file that holds the notices in every package.
const NoticesName = "NOTICES.txt"

// The font's module gives its glyphs' licences in its README.
const fontModule = "github.com/hajimehoshi/bitmapfont"

// Notices returns the licences of Go and of each module that some packages link on a target.
func (t Target) Notices(packages ...string) ([]byte, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}	{{.Dir}}{{end}}{{end}}`
	listed, listErr := t.Go(append([]string{"list", "-deps", "-f", format}, packages...)...)
	root, rootErr := t.Go("env", "GOROOT")
	if err := errors.Join(listErr, rootErr); err != nil {
		return nil, err
	}
	lines := strings.FieldsFuncSeq("Go\t"+root+"\n"+listed, func(r rune) bool { return r == '\n' })
	notices := bytes.NewBufferString("Homeward contains the following software, under the following terms.\n")
	for _, module := range slices.Compact(slices.Sorted(lines)) {
		name, folder, _ := strings.Cut(module, "\t")
		files, err := licenceFiles(name, folder)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			text, err := os.ReadFile(filepath.Join(folder, file))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(notices, "\n%s\n%s: %s\n%[1]s\n\n%[4]s", strings.Repeat("=", 78), name, file, text)
		}
	}
	return notices.Bytes(), nil
}

func licenceFiles(module, folder string) (files []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("the source of %s: %w", module, err)
	}
	legal := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && (legal.MatchString(name) || name == "README.md" && strings.HasPrefix(module, fontModule)) {
			files = append(files, name)
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no licence file in %s", module, folder)
	}
	return files, nil
}
