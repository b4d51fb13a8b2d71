package release

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// NoticesName is the file that holds the notices in every package.
const NoticesName = "NOTICES.txt"

// Notices returns the licences of Go and of each module that some packages link on a target. A linked
// package may add its own, for code that it bundles.
func (t Target) Notices(packages ...string) ([]byte, error) {
	const format = "{{if and .Module (not .Module.Main)}}{{.Module.Path}} {{.Module.Version}}\t{{.Module.Dir}}\t{{.Dir}}{{end}}"
	listed, listErr := t.Go(append([]string{"list", "-deps", "-f", format}, packages...)...)
	root, rootErr := t.Go("env", "GOROOT")
	if err := errors.Join(listErr, rootErr); err != nil {
		return nil, err
	}
	folders := map[string][]string{"Go": {root}}
	for line := range strings.Lines(listed) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		folders[fields[0]] = append(folders[fields[0]], fields[1:]...)
	}

	notices, rule := bytes.NewBufferString("Homeward contains the following software, under the following terms.\n"), strings.Repeat("=", 78)
	write := func(module, name string, text []byte) {
		fmt.Fprintf(notices, "\n%s\n%s: %s\n%s\n\n%s", rule, module, name, rule, text)
	}
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		files, err := licenceFiles(module, folders[module])
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			write(module, filepath.Base(file), text)
		}
		if strings.HasPrefix(module, fontModule) {
			text, err := fontNotice(folders[module][0])
			if err != nil {
				return nil, err
			}
			write(module, "glyphs under OFL-1.1", text)
		}
	}
	return notices.Bytes(), nil
}

func licenceFiles(module string, folders []string) (files []string, err error) {
	legal := regexp.MustCompile(`^(LICEN[CS]E|COPYING|NOTICE|PATENTS)`)
	for _, folder := range slices.Compact(slices.Sorted(slices.Values(folders))) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, fmt.Errorf("the source of %s: %w", module, err)
		}
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && (legal.MatchString(name) || name == "README.md" && strings.HasPrefix(module, fontModule)) {
				files = append(files, filepath.Join(folder, name))
			}
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no licence file", module)
	}
	return files, nil
}
