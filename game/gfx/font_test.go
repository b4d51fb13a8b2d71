package gfx_test

import (
	"slices"
	"strings"
	"testing"

	"homeward/game/gfx"
)

func TestBreak(t *testing.T) {
	font := gfx.NewFont()
	for _, c := range []struct {
		text, widest string
		want         []string
	}{
		{"one two three", "one two", []string{"one two", "three"}},
		{"one\ntwo three", "one two three", []string{"one", "two three"}},
		{"말이 또 양배추밭에 들어왔어요", "말이 또 양배추", []string{"말이 또", "양배추밭에", "들어왔어요"}},
		{"gives food +1", "gives food", []string{"gives", "food +1"}},
		{"aaaaa", "aa", []string{"aa", "aa", "a"}},
	} {
		var got []string
		for rest := c.text; rest != ""; {
			var line string
			line, rest = font.Break(rest, font.Width(c.widest, false), false)
			got = append(got, line)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q breaks into %q, want %q", c.text, got, c.want)
		}
	}
}

func TestCentredTextLeavesNoLoneWord(t *testing.T) {
	font := gfx.NewFont()
	const text = "해는 일할 때만 기울어요. 걷고 이야기하는 건 공짜예요.\none two three"
	for whole, want := range map[string]string{
		"물을 못 받은 작물이 5포기 있어요. 오늘 밤엔 안 자라요.": "물을 못 받은 작물이 5포기 있어요.",
		"aa aa aa aa aa aa": "aa aa aa",
	} {
		if line, _ := font.BreakEvenly(whole, font.Width(whole, false)-1, false); line != want {
			t.Errorf("the first line is %q, want %q", line, want)
		}
	}
	for width := font.Width("이야기하는", false); width < 400; width++ {
		var lines []string
		for rest := text; rest != ""; {
			var line string
			if line, rest = font.BreakEvenly(rest, width, false); font.Width(line, false) > width {
				t.Fatalf("%q is wider than %d", line, width)
			}
			lines = append(lines, line)
		}
		if len(lines)*gfx.LineHeight != font.Measure(text, width, false).Y || len(strings.Fields(strings.Join(lines, " "))) != len(strings.Fields(text)) {
			t.Fatalf("at %d, %q has other lines than were measured, or a split word", width, lines)
		}
	}
}

func TestTextIsProportionalEvenAfterTheGlyphsHaveFilledTheirTexture(t *testing.T) {
	font := gfx.NewFont()
	narrow := font.Width("ill", false)
	for r := '가'; r <= '힣'; r++ {
		if !font.Has(r) {
			t.Fatalf("no glyph for %c", r)
		}
	}
	if again, wide := font.Width("ill", false), font.Width("mow", false); again != narrow || wide <= 2*narrow {
		t.Errorf("ill was %d wide and is %d; mow is %d", narrow, again, wide)
	}
}
