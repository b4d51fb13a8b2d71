package store

import "io/fs"

// Memory is a medium that lasts as long as the program, for tests and bots.
type Memory map[string][]byte

// Read implements Medium.
func (m Memory) Read(name string) ([]byte, error) {
	data, ok := m[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return data, nil
}

// Write implements Medium.
func (m Memory) Write(name string, data []byte) error {
	m[name] = data
	return nil
}

// Remove implements Medium.
func (m Memory) Remove(name string) error {
	delete(m, name)
	return nil
}
