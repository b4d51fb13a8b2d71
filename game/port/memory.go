package port

import "io/fs"

// Memory is a port for tests and bots, which answers at once.
type Memory struct {
	// Exported lists what has been exported. The picker picks the last of it.
	Exported  []File
	Clipboard string
}

// Export implements Port.
func (m *Memory) Export(f File) (place string, err error) {
	m.Exported = append(m.Exported, f)
	return "Downloads/" + f.Name, nil
}

// Pick implements Port.
func (m *Memory) Pick(_ []string, picked func(File, error)) bool {
	if len(m.Exported) > 0 {
		picked(m.Exported[len(m.Exported)-1], nil)
	}
	return len(m.Exported) > 0
}

// Exports implements Port.
func (*Memory) Exports() fs.FS { return nil }

// Copy implements Port.
func (m *Memory) Copy(text string, done func(error)) {
	m.Clipboard = text
	done(nil)
}

// Paste implements Port.
func (m *Memory) Paste(pasted func(File, error)) { pasted(File{Data: []byte(m.Clipboard)}, nil) }

// Address implements Port.
func (*Memory) Address() string { return "" }
