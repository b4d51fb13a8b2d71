// Package tomlfile reads the content that is written in TOML, all by the same rules.
package tomlfile

import (
	"fmt"
	"io/fs"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read decodes a file into what a pointer points to. A key with no field is an error, so that a misspelt
// one is not lost. Every error names the file.
func Read(files fs.FS, name string, into any) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	meta, err := toml.NewDecoder(transform.NewReader(file, unicode.BOMOverride(transform.Nop))).Decode(into)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return fmt.Errorf("%s: unknown key %s", name, unknown[0])
	}
	return nil
}
