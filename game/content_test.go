package game

import (
	"io/fs"
	"reflect"
	"testing"
)

func TestExpectedContentIsReadOnceWhoeverComesFirst(t *testing.T) {
	env, reads := &Env{content: contents{readers: map[reflect.Type]any{}}}, 0
	load := func(files fs.FS) ([]byte, error) {
		reads++
		return fs.ReadFile(files, "journey/rules.toml")
	}
	Expect(env, load)
	if reads != 0 {
		t.Fatal("a game without a window read ahead")
	}
	env.content.readAhead()
	if rules := Content(env, load); len(rules) == 0 || reads != 1 {
		t.Errorf("got %d bytes from %d reads", len(rules), reads)
	}
}
