package store

import (
	"fmt"
	"io/fs"
	"path"
	"syscall/js"
)

// Open returns the platform's medium: the keys of localStorage that begin with homeward/ and place.
func Open(place string) (Medium, error) {
	return browser("homeward/" + path.Clean("/" + place)[1:]), nil
}

type browser string

func (b browser) Read(name string) (data []byte, err error) {
	defer catch(&err)
	item := localStorage().Call("getItem", path.Join(string(b), name))
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (b browser) Write(name string, data []byte) (err error) {
	defer catch(&err)
	localStorage().Call("setItem", path.Join(string(b), name), string(data))
	return nil
}

func (b browser) Remove(name string) (err error) {
	defer catch(&err)
	localStorage().Call("removeItem", path.Join(string(b), name))
	return nil
}

// localStorage goes through Reflect because reading the property throws where storage is forbidden,
// and only an exception from a call reaches Go as a panic that can be recovered.
func localStorage() js.Value {
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
}

// catch turns the exception of a full or forbidden storage into an error.
func catch(err *error) {
	if thrown := recover(); thrown != nil {
		*err = fmt.Errorf("browser storage: %v", thrown)
	}
}
