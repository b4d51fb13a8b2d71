package road

import (
	"image"

	"homeward/game/gfx"
	"homeward/game/ui"
	rules "homeward/world/road"
	"homeward/world/road/generate"
)

// ridingOn reports a win on the endless ride, from which the next board follows by itself.
func (p *Play) ridingOn() bool { return p.ride != nil && p.game.Ending().Fate == rules.Arrived }

// prepareNextBoard generates the ride's next board during this one, and goes there after a win.
func (p *Play) prepareNextBoard() {
	const cheerTicks = 120
	if p.following == nil {
		p.following = new(p.ride.Board(p.title.board + 1))
	}
	ready := p.career.coming.work(*p.following, p.ridingOn()) != nil
	if ready && p.ridingOn() && p.ending.age >= cheerTicks && !p.ending.left {
		p.ending.left = true
		p.career.goRiding()
	}
}

// graceFor returns the ticks that the ride gives a player to look at a board that has not begun.
func graceFor(g *rules.Game) int {
	const leastSeconds = 8
	if g.Elapsed() > 0 {
		return 0
	}
	return (leastSeconds + g.Level().Par()) * rules.TicksPerSecond
}

// countDown sets the horse off when the time to look is over. It waits as it does elsewhere at the
// relaxed pace, and on a board that has something new to tell.
func (p *Play) countDown() {
	if p.game.Horse().Gait != rules.Waiting || p.game.Pace() == rules.Relaxed || p.fact != "" {
		p.grace = 0
	}
	if p.grace == 0 {
		return
	}
	if p.grace--; p.grace == 0 {
		p.controls.Go()
	}
}

// halt is for whatever gives the player time to think, which on the ride costs the streak.
func (p *Play) halt() {
	if p.ride != nil && p.ride.Halt() {
		p.say("road.say.halted", p.game.Position().Hunter(), gfx.Gold)
		p.env.Changed()
	}
}

// rideTip returns the line for the time before a board's first move.
func (p *Play) rideTip() string {
	const secondTicks = rules.TicksPerSecond
	words := p.env.Lang
	tip := words.Get("road.tip.endless")
	if p.ride.Streak > 0 {
		tip = words.Get("road.tip.streak", words.Int(p.ride.Factor()))
	}
	if p.grace == 0 {
		return tip
	}
	return words.Get("road.prompt.sets-off", tip, words.Int((p.grace+secondTicks-1)/secondTicks))
}

// hearts shows a ride's score, its streak and its lives.
func (p *Play) hearts(u *ui.UI, bar *image.Rectangle) {
	const pitch = 13
	score, factor := u.Lang.Get("road.score", u.Lang.Int(p.ride.Score)), ""
	if p.ride.Streak > 0 {
		factor = u.Lang.Get("road.factor", u.Lang.Int(p.ride.Factor()))
	}
	body := u.Panel(ui.CutRight(bar, generate.MaxLives*pitch+ui.Gap+u.Width(score, false)+u.Width(factor, true)+2*ui.Padding))
	body.Min.X += u.Label(body, score, gfx.Pen{})
	u.Label(body, factor, gfx.Pen{Color: gfx.Berry, Bold: true})
	for life := generate.MaxLives; life > 0; life-- {
		u.Styled(u.Icons.Sprite("icon/heart"), gfx.Middle(ui.CutRight(&body, pitch)), gfx.Style{Tint: earned(life <= p.ride.Lives)})
	}
}

// cheerRide shows a board's points, and how they add up.
func (p *Play) cheerRide(u *ui.UI) {
	words := u.Lang
	proclaim(u, p.room, words.Get("road.result.scored", words.Int(p.ending.points)), p.ending.age)
	stars := p.game.Stars().Count()
	note := words.Get("road.result.sum", words.Int(stars), words.Int(p.ending.points/stars/p.ending.factor), words.Int(p.ending.factor))
	if p.ending.age >= sceneTicks && !p.ending.left {
		note = words.Get("road.laying")
	}
	u.Note(u.Screen, ui.Bottom, note)
}

// earned returns the tint for an icon: none if the player has the thing, and otherwise a faint silhouette.
func earned(has bool) gfx.Color {
	if has {
		return gfx.White
	}
	return gfx.Bark.Fade(.3)
}
