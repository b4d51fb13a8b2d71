package game

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"homeward/game/gfx"
	"homeward/game/port"
	"homeward/game/store"
	"homeward/game/ui"
)

// Opener is a scene that takes files and pasted text. The title gets saves, and the Workshop all
// else: the shell goes there first if it has to.
type Opener interface{ Open(f port.File) }

// inbox carries a port's answers into the next tick.
type inbox struct {
	lock    sync.Mutex
	answers []func()
}

func (in *inbox) post(answer func()) {
	in.lock.Lock()
	defer in.lock.Unlock()
	in.answers = append(in.answers, answer)
}

func (in *inbox) deliver() {
	in.lock.Lock()
	answers := in.answers
	in.answers = nil
	in.lock.Unlock()
	for _, answer := range answers {
		answer()
	}
}

// Export hands the player a file and says where it went. The name must have an ending of the
// game's own; the rest of it may be the player's text.
func (e *Env) Export(name string, data []byte) {
	place, err := e.Port.Export(port.File{Name: port.SafeName(name), Data: data})
	if err != nil {
		e.Refuse(e.Lang.Get("files.not-exported", e.systemCause(err)))
		return
	}
	e.Toast(e.Lang.Get("files.exported", place))
}

// ExportSave exports the save under a name.
func (e *Env) ExportSave(name string) { e.exportSave(name, e.Store.Export) }

func (e *Env) exportSave(name string, find func(name string) (file []byte, found bool)) {
	if file, found := find(name); found {
		e.Export(name+SaveEnding, file)
	} else {
		e.Refuse(e.Lang.Get("files.no-save"))
	}
}

// SaveEnding is that of an exported save.
const SaveEnding = ".json"

// Copy puts text on the clipboard, and says whether that worked.
func (e *Env) Copy(text string) {
	e.Port.Copy(text, func(err error) {
		e.inbox.post(func() {
			if err != nil {
				e.Refuse(e.Lang.Get("files.no-clipboard", e.systemCause(err)))
			} else {
				e.Toast(e.Lang.Get("files.copied"))
			}
		})
	})
}

// Paste sends the clipboard's text to an Opener, as a file without a name.
func (e *Env) Paste() { e.Port.Paste(e.Receive) }

// Pick lets the player choose a file with one of some endings, and sends it to an Opener.
func (e *Env) Pick(endings ...string) {
	if !e.Port.Pick(endings, e.Receive) {
		e.Open(picker{e.listExports(endings)})
	}
}

// Receive takes a file from outside, or the reason why it could not be read. Any goroutine may call it.
func (e *Env) Receive(f port.File, err error) {
	e.inbox.post(func() {
		switch {
		case err == nil:
			e.arrived, e.sentFor = &f, false
		case f.Name == "":
			e.Refuse(e.Lang.Get("files.no-clipboard", e.systemCause(err)))
		default:
			e.Refuse(e.Lang.Get("files.not-opened", e.fileName(f), e.systemCause(err)))
		}
	})
}

// RefuseFile tells the player what is wrong with a file's content.
func (e *Env) RefuseFile(f port.File, cause error) {
	if name := e.fileName(f); errors.Is(cause, store.ErrChecksum) {
		e.Refuse(e.Lang.Get("saves.damaged", name))
	} else {
		e.Refuse(e.Lang.Get("files.not-opened", name, e.Cause(cause)))
	}
}

func (e *Env) fileName(f port.File) string {
	return shorten(cmp.Or(f.Name, e.Lang.Get("files.pasted")), longestName)
}

// deliverFile brings up the scene that takes the file that has arrived, and then hands it over.
func (g *Game) deliverFile() {
	env := &g.env
	if env.arrived == nil || g.Switching() {
		return
	}
	if _, picking := g.layers[len(g.layers)-1].scene.(picker); picking {
		env.Close()
	}
	home := routeFor(*env.arrived)
	opener, opens := g.Scene().(Opener)
	switch {
	case opens && env.route == home:
		f := *env.arrived
		env.arrived = nil
		opener.Open(f)
	case env.sentFor:
		env.arrived = nil
	default:
		env.sentFor = true
		env.Go(home)
	}
}

func routeFor(f port.File) Route {
	if store.LooksSealed(f.Data) || strings.EqualFold(path.Ext(f.Name), SaveEnding) {
		return Title
	}
	return Workshop
}

// picker stands in where the platform has none. It closes when any file arrives, chosen or dropped.
type picker struct{ Dialog }

// listExports offers the newest files among the exports.
func (e *Env) listExports(endings []string) Dialog {
	const width, most = 320, 4
	folder := e.Port.Exports()
	names := newest(folder, endings, most)
	return func(u *ui.UI) {
		advice := u.Lang.Get("files.drop", strings.Join(endings, " "))
		height := u.Measure(advice, width).Y + ui.Gap
		body, closed := u.Dialog(u.Lang.Get("files.open"), width, height+(len(names)+1)*u.Row)
		u.Paragraph(ui.CutTop(&body, height), advice, gfx.Pen{Align: gfx.Centre})
		for i, name := range names {
			if u.Button(ui.CutTop(&body, u.Row), ui.Button{Key: "files.file", Index: i, Label: shorten(name, longestName)}) {
				e.Receive(port.Read(folder, name))
			}
		}
		if u.Button(body, ui.Button{Key: "menu.cancel"}) || closed {
			e.Close()
		}
	}
}

func newest(folder fs.FS, endings []string, most int) (names []string) {
	if folder == nil {
		return nil
	}
	entries, _ := fs.ReadDir(folder, ".") // no folder, no files
	var found []fs.FileInfo
	for _, entry := range entries {
		if !entry.IsDir() && slices.Contains(endings, strings.ToLower(path.Ext(entry.Name()))) {
			if info, err := entry.Info(); err == nil {
				found = append(found, info)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, info := range found[:min(len(found), most)] {
		names = append(names, info.Name())
	}
	return names
}

// longestName is how many of the widest characters fit a button of the picker.
const longestName = 24

// shorten cuts the middle out of a text that has more than so many characters.
func shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most/2]) + "…" + string(runes[len(runes)-most/2:])
	}
	return text
}
