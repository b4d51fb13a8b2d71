package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

const (
	fontModule   = "github.com/hajimehoshi/bitmapfont/v4"
	usedFace     = "face_ja.bin" // bitmapfont.Face
	engineModule = "github.com/hajimehoshi/ebiten/v2"
)

// slim writes, into a scratch folder, a go.mod that builds the same game from trimmed copies of two
// modules, and returns its path. The project's own files stay as they are.
func slim(scratch string) (modFile string, err error) {
	root, err := browser().Go("list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return "", err
	}
	font, engine := filepath.Join(scratch, "font"), filepath.Join(scratch, "engine")
	if err := errors.Join(copyFontWithOneFace(font), copyEngineWithPlainTemplates(engine), dropDesktopTools(engine), dropTexelShaders(engine)); err != nil {
		return "", err
	}
	replacements := fmt.Sprintf("\nreplace %s => %q\nreplace %s => %q\n", fontModule, font, engineModule, engine)
	for name, addition := range map[string]string{"go.mod": replacements, "go.sum": ""} {
		text, err := os.ReadFile(filepath.Join(root, name))
		if err := errors.Join(err, os.WriteFile(filepath.Join(scratch, name), append(text, addition...), 0o600)); err != nil {
			return "", err
		}
	}
	return filepath.Join(scratch, "go.mod"), nil
}

// The font's module embeds six faces of 440 kB each, whichever a program uses.
func copyFontWithOneFace(folder string) error {
	if err := copyPackage(folder, fontModule); err != nil {
		return err
	}
	faces, err := os.ReadDir(filepath.Join(folder, "data"))
	for _, face := range faces {
		if face.Name() != usedFace {
			err = errors.Join(err, os.Remove(filepath.Join(folder, "data", face.Name())))
		}
	}
	return err
}

// The engine fills in its shaders with text/template, which can call any method by its name. The linker
// must then keep every exported method in the program, 3.8 MB of them. The shaders name only fields,
// so the engine gets a text/template that calls no methods.
func copyEngineWithPlainTemplates(folder string) error {
	internal := func(file string) string { return filepath.Join(folder, "internal", filepath.FromSlash(file)) }
	const template = `"` + engineModule + `/internal/template"`
	return errors.Join(
		copyPackage(folder, engineModule),
		copyPackage(internal("template"), "text/template"),
		copyPackage(internal("fmtsort"), "internal/fmtsort"),
		edit(internal("template/exec.go"), `"internal/fmtsort"`, `"`+engineModule+`/internal/fmtsort"`),
		edit(internal("template/exec.go"), "ptr.MethodByName(fieldName)", "(reflect.Value{})"),
		edit(internal("builtinshader/shader.go"), `"text/template"`, template),
		edit(internal("colormshader/shader.go"), `"text/template"`, template),
	)
}

// Two things in the engine that no page can use still bring their packages: go/build, which finds
// the engine's source on disk for a debugging log, and gob, which talks to a virtual machine's host.
func dropDesktopTools(engine string) error {
	caller, protocol := filepath.Join(engine, "internal", "debug", "caller.go"), filepath.Join(engine, "internal", "vmprotocol", "vmprotocol.go")
	return errors.Join(
		edit(caller, `"go/build"`, `"errors"`),
		edit(caller, `build.Default.Import("`+engineModule+`", "", build.FindOnly)`, "struct{ Dir string }{}, errors.ErrUnsupported"),
		edit(protocol, `"encoding/gob"`, `gob "encoding/json"`), // which has the same calls, and is in the program already
	)
}

// The engine rewrites a shader that measures in texels with go/printer. Ours and its own all measure in pixels.
func dropTexelShaders(engine string) error {
	convert := filepath.Join(engine, "internal", "legacyshader", "convert.go")
	return errors.Join(
		edit(convert, `"go/printer"`, `"errors"`),
		edit(convert, "printer.Fprint(&buf, fset, f)", `errors.New("a shader for the web needs //kage:unit pixels")`),
	)
}

// copyPackage copies a package's folder and all that lies under it.
func copyPackage(folder, importPath string) error {
	source, err := browser().Go("list", "-f", "{{.Dir}}", importPath)
	if err != nil {
		return err
	}
	return os.CopyFS(folder, os.DirFS(source))
}

// edit replaces some text that a file must hold.
func edit(file, from, to string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if !bytes.Contains(text, []byte(from)) {
		return fmt.Errorf("%s no longer holds %s: see tools/web/slim.go", file, from)
	}
	return os.WriteFile(file, bytes.ReplaceAll(text, []byte(from), []byte(to)), 0o600)
}
