package input

import (
	"image"
	"log"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Line is a line of text that is being typed. Its caret is always at the end.
type Line struct {
	Text string
	// Composing is what an input method shows after Text and has yet to commit: half a syllable, say.
	Composing string
	// Most is the greatest number of characters.
	Most int
	// Caret is where it is on the screen, in device pixels, for the input method's own window.
	Caret image.Rectangle
	// Resting is set once the player has put an on-screen keyboard away.
	Resting bool
}

// Set replaces the text with as much of another as can be printed and fits.
func (l *Line) Set(text string) {
	letters := slices.DeleteFunc([]rune(text), func(r rune) bool { return !unicode.IsPrint(r) })
	l.Text = string(letters[:min(len(letters), l.Most)])
}

// erase takes away the last character: in Korean, a whole syllable.
func (l *Line) erase() {
	_, size := utf8.DecodeLastRuneInString(l.Text)
	l.Text = l.Text[:len(l.Text)-size]
}

// Typist feeds the platform's keyboard and input method to a Line. The zero value is ready to use.
type Typist struct {
	line     *Line
	composer textinput.Composer
}

// Update runs a tick of typing into line, which is nil when there is none. It reports whether the
// input method has taken this tick's keys. Call it from the engine's Update.
func (t *Typist) Update(line *Line) (taken bool) {
	if line != t.line {
		t.composer.Cancel()
		t.attach(line)
	}
	if line == nil {
		return false
	}
	taken, err := t.composer.Update()
	if err != nil {
		log.Printf("typing: %v", err)
		line.Resting = true
	}
	held := inpututil.KeyPressDuration(ebiten.KeyBackspace)
	if erase := inpututil.IsKeyJustPressed(ebiten.KeyBackspace) || held > repeatDelay && held%(repeatEvery/2) == 0; erase && !taken {
		t.composer.Confirm()
		line.erase()
	}
	return taken
}

func (t *Typist) attach(line *Line) {
	t.line = line
	t.composer = textinput.Composer{
		OnNewSession: func() *textinput.SessionOptions {
			if line.Resting {
				return nil
			}
			return &textinput.SessionOptions{CaretBounds: line.Caret, TextBeforeCaret: line.Text}
		},
		OnComposition: func(c *textinput.Composition) { line.Composing = c.Text() },
		OnCommit: func(c *textinput.Commit) {
			before, after := c.SurroundingText()
			line.Set(before + c.Text() + after)
		},
		OnEndByUser: func() { line.Resting = true },
	}
	if line == nil {
		t.composer = textinput.Composer{}
	} else {
		readyKeyboard()
	}
}
