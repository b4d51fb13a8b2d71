package port

import (
	"io/fs"
	"strings"
	"syscall/js"
)

// Open returns the platform's port: the browser's downloads, picker and clipboard.
// They work only shortly after a press.
func Open() Port { return browser{} }

type browser struct{}

func element(tag string) js.Value { return js.Global().Get("document").Call("createElement", tag) }

func (browser) Export(f File) (place string, err error) {
	const keptMilliseconds = 60_000
	bytes := js.Global().Get("Uint8Array").New(len(f.Data))
	js.CopyBytesToJS(bytes, f.Data)
	urls := js.Global().Get("URL")
	url := urls.Call("createObjectURL", js.Global().Get("Blob").New([]any{bytes}))
	link := element("a")
	link.Set("href", url)
	link.Set("download", f.Name)
	link.Call("click")
	js.Global().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), keptMilliseconds)
	return f.Name, nil
}

func (browser) Pick(endings []string, picked func(File, error)) bool {
	input := element("input")
	input.Set("type", "file")
	input.Set("accept", strings.Join(endings, ","))
	input.Set("onchange", js.FuncOf(func(js.Value, []js.Value) any {
		if chosen := input.Get("files").Index(0); chosen.Truthy() {
			read(chosen, picked)
		}
		return nil
	}))
	input.Call("click")
	return true
}

func read(file js.Value, done func(File, error)) {
	f := File{Name: file.Get("name").String()}
	if file.Get("size").Float() > MaxSize {
		done(f, ErrTooLarge)
		return
	}
	await(file.Call("arrayBuffer"), func(buffer js.Value, err error) {
		if err == nil {
			f.Data = make([]byte, buffer.Get("byteLength").Int())
			js.CopyBytesToGo(f.Data, js.Global().Get("Uint8Array").New(buffer))
		}
		done(f, err)
	})
}

func (browser) Exports() fs.FS { return nil }

func (browser) Copy(text string, done func(error)) {
	useClipboard("writeText", text, func(_ js.Value, err error) { done(err) })
}

func (browser) Paste(pasted func(File, error)) {
	useClipboard("readText", "", func(text js.Value, err error) { pasted(File{Data: []byte(text.String())}, err) })
}

func useClipboard(method, argument string, done func(js.Value, error)) {
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		await(clipboard.Call(method, argument), done)
	} else {
		done(js.Undefined(), ErrInsecurePage)
	}
}

func (browser) Address() string {
	location := js.Global().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}

// await calls done when a promise settles.
func await(promise js.Value, done func(js.Value, error)) {
	var settled js.Func
	settled = js.FuncOf(func(_ js.Value, results []js.Value) any {
		settled.Release()
		if result := results[0].Index(0); result.Get("status").String() == "fulfilled" {
			done(result.Get("value"), nil)
		} else {
			done(js.Undefined(), js.Error{Value: result.Get("reason")})
		}
		return nil
	})
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", settled)
}
