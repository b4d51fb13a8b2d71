package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Format is the version of what the store writes. Raise it with the version of any save type,
// so that an older game leaves such saves alone.
const Format = 1

// Why a save cannot be opened, besides what its owner finds wrong with it.
var (
	ErrTooNew   = errors.New("written by a newer version of the game")
	ErrChecksum = errors.New("damaged: its checksum does not match")
)

// Envelope is a save as it is stored and exported.
type Envelope struct {
	Format int `json:"format"`
	// Name is the one that it was saved under, which tells whose save it is.
	Name string `json:"name"`
	// Sum is a checksum of Format and Data. Someone who edits a save deletes it.
	Sum  string          `json:"sum,omitempty"`
	Data json.RawMessage `json:"data"`
}

// seal returns the file for compact JSON data.
func seal(name string, data []byte) []byte {
	return fmt.Appendf(nil, `{"format":%d,"name":%q,"sum":%q,"data":%s}`, Format, name, checksum(Format, data), data)
}

func checksum(format int, data []byte) string {
	return fmt.Sprintf("%08x", crc32.Update(uint32(format), crc32.IEEETable, data))
}

// LooksSealed tells a save, whole or not, from the game's other files: it opens with a brace, behind
// any byte-order mark and space.
func LooksSealed(file []byte) bool {
	first := slices.IndexFunc(file, func(b byte) bool { return b > ' ' && b <= '~' })
	return first >= 0 && file[first] == '{'
}

// Unseal opens a file that the store wrote, however an editor has since indented or encoded it.
func Unseal(file []byte) (e Envelope, err error) {
	if file, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), file); err != nil {
		return e, err
	}
	if err := json.Unmarshal(file, &e); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return e, fmt.Errorf("line %d: %w", 1+bytes.Count(file[:syntax.Offset], []byte("\n")), err)
		}
		return e, err
	}
	if e.Format == Format && e.Sum == checksum(e.Format, e.Data) && e.Data != nil {
		return e, nil // no editor has indented it
	}
	var data bytes.Buffer
	if e.Format < 1 || json.Compact(&data, e.Data) != nil {
		return e, errors.New("not a Homeward save")
	}
	e.Data = data.Bytes()
	switch {
	case e.Format > Format && !e.sealedByKnownFormat():
		return e, ErrTooNew
	case e.Sum != "" && e.Sum != checksum(e.Format, e.Data):
		return e, ErrChecksum
	}
	return e, nil
}

// sealedByKnownFormat tells a save whose version has been damaged from a newer game's: the sum
// is still that of the version that wrote it.
func (e Envelope) sealedByKnownFormat() bool {
	for format := 1; format <= Format; format++ {
		if e.Sum == checksum(format, e.Data) {
			return true
		}
	}
	return false
}

// Decode hands the value in an envelope to restore, which validates it.
func Decode[T any](e Envelope, restore func(T) error) error {
	var value T
	if err := json.Unmarshal(e.Data, &value); err != nil {
		return err
	}
	return restore(value)
}
