package game

import (
	"errors"
	"io/fs"
	"log"
	"syscall"

	"homeward/game/lang"
	"homeward/game/port"
)

// commonCauses have words of their own in the catalogues.
var commonCauses = []struct {
	err error
	key string
}{
	{fs.ErrPermission, "files.cause.denied"},
	{syscall.EROFS, "files.cause.denied"},
	{fs.ErrNotExist, "files.cause.gone"},
	{syscall.ENOSPC, "files.cause.full"},
	{syscall.EISDIR, "files.cause.folder"},
	{port.ErrNoClipboardTool, "files.cause.no-clipboard-tool"},
	{port.ErrInsecurePage, "files.cause.insecure-page"},
}

// lineError is a mistake on one line of a text file.
type lineError interface {
	error
	Line() int
}

// Cause says what is wrong with a file's content, in the player's language and briefly enough for a toast.
func (e *Env) Cause(err error) string { return e.cause(err, "files.cause.malformed") }

// systemCause is Cause for a file or a clipboard that the system would not read or write.
func (e *Env) systemCause(err error) string { return e.cause(err, "files.cause.system") }

// cause logs an error and words it. An error's own text is English, so in another language an
// uncommon one is told by its line, or else by a general text.
func (e *Env) cause(err error, general string) string {
	const longest = 120
	log.Print(err)
	for _, common := range commonCauses {
		if errors.Is(err, common.err) {
			return e.Lang.Get(common.key)
		}
	}
	switch mistake, onLine := errors.AsType[lineError](err); {
	case errors.Is(err, port.ErrTooLarge):
		return e.Lang.Get("files.cause.too-large", e.Lang.Int(port.MaxSize>>20))
	case e.settings.Language == lang.English:
		return shorten(err.Error(), longest)
	case onLine:
		return e.Lang.Get("files.cause.line", e.Lang.Int(mistake.Line()))
	}
	return e.Lang.Get(general)
}
