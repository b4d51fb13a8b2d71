package road

import (
	"image"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/ui"
	"homeward/scenes/menu"
	rules "homeward/world/road"
)

// Controls is every command that the scene gives. A game has them all.
type Controls interface {
	Do(rules.Move) error
	Step(rules.Dir) error
	Cancel()
	Go()
	Hold()
	Hurry(down bool)
	SetPace(rules.Pace)
	IgnoreHorseshoe(ignore bool)
	RewindTo(tick int)
	Restart()
	Tick() []rules.Event
}

// Host is another scene that has one board played, and gets the player back. Nothing that happens on
// such a board touches the Road's own save. Only Town, Words and Onward are required.
type Host struct {
	// Controls takes the commands in place of the game.
	Controls Controls
	// Town names the landscape.
	Town string
	// Words returns the two parts of the board's title, and the line that is shown before the first move.
	Words func() (number, name, tip string)
	// Leave is the way back from a board that is not won, if there is one, and Onward the main button after a win.
	Leave, Onward menu.Item
	// Items returns the host's other lines in the pause menu.
	Items func() []menu.Item
	// Ended is called at each loss, and at the win.
	Ended func(*rules.Game)
	// Remark, if set, words the card after a win, which then offers another try only while a star is missing.
	Remark func() string
	// Straight has the horse gallop home as soon as it can, and not wait for the horseshoe.
	Straight bool
	// Load, if set, is a picture of what the horse carries.
	Load *gfx.Sprite
	// Boss has the rival's boss ride the horse.
	Boss bool
	// Learned lists the prompts that this player no longer needs. Play.Learned has it as it grows.
	Learned []Lesson
	// Wins is the count that Play.Wins gave for the last board, so that its remark is not made again.
	Wins uint
}

// Hosted returns the scene for a host's board. A game that is under way opens paused.
func Hosted(env *game.Env, g *rules.Game, host Host) *Play {
	c := &career{env: env, host: &host, saved: saved{Progress: rules.NewProgress(), Learned: host.Learned, Wins: host.Wins}}
	p := newPlay(c, g, outing{Mode: hosted, Town: host.Town})
	p.Pause()
	return p
}

// Learned returns the prompts that the player no longer needs, for a host to keep.
func (p *Play) Learned() []Lesson { return p.career.Learned }

// Wins returns how many boards have been won, for a host to keep.
func (p *Play) Wins() uint { return p.career.Wins }

// exitKey labels the way out of a board that is not won, and exit takes it.
func (c *career) exitKey() string {
	if c.host != nil {
		return c.host.Leave.Key
	}
	return "road.levels"
}

func (c *career) exit() {
	if c.host != nil {
		c.host.Leave.Do()
	} else {
		c.goToMap()
	}
}

func (p *Play) hostButtons(u *ui.UI, main, second image.Rectangle) {
	host, level := p.career.host, p.game.Level()
	again := host.Remark == nil || p.career.stars(level.ID).Count() < starsOn(level)
	if host.Remark != nil {
		if main = second; again {
			second = ui.CutLeft(&main, u.Row)
		}
	}
	if u.Button(main, ui.Button{Key: host.Onward.Key, Icon: "icon/play", Kind: ui.Main}) || u.Pressed(input.Back) {
		host.Onward.Do()
	}
	if again {
		p.againButton(u, second)
	}
}
