package road_test

import (
	"image"
	"strings"
	"testing"

	"homeward/game"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	"homeward/tools/tours"
	"homeward/world/road"
	"homeward/world/road/generate"
)

// veteran returns the save of a player who has been told every fact, and is on the level map with a ride or none.
func veteran(ride *generate.Ride) store.Memory {
	medium := store.Memory{}
	write(medium, save{Version: 1, Progress: road.NewProgress(), Learned: []string{"slide", "wolf", "skull", "hunter", "bolts"}, Ride: ride})
	return medium
}

func onTheRide(t *testing.T, script func(player)) {
	t.Helper()
	run(t, config(veteran(nil)), input.Mouse, func(p player) {
		p.Click("road.endless")
		p.AwaitBoard()
		script(p)
	})
}

func TestOnTheRideTheHorseSetsOffUnaskedUnlessRelaxed(t *testing.T) {
	for pace, waits := range map[game.Pace]bool{game.Brisk: false, game.Relaxed: true} {
		onTheRide(t, func(p player) {
			settings := p.Game.Env().Settings()
			settings.Pace = pace
			p.Game.Env().ChangeSettings(settings)
			p.Wait(5 * road.TicksPerSecond)
			p.Expect("there is time to look", p.game().Horse().Gait == road.Waiting)
			p.Expect("it is counted down", strings.Contains(p.Play().Prompt(), "sets off") != waits)
			p.Wait(9 * road.TicksPerSecond)
			p.Expect("then the horse goes", (p.game().Horse().Gait == road.Waiting) == waits)
		})
	}
}

func TestTimeToThinkEndsTheRidesStreak(t *testing.T) {
	for _, button := range []string{"road.think", "road.rewind", "road.restart"} {
		onTheRide(t, func(p player) {
			first := p.game()
			p.Win(first.Level().Solution)
			p.Until("the next board follows", func() bool { return p.game() != first })
			p.AwaitBoard()
			p.Expect("a win begins a streak", strings.Contains(p.Play().Prompt(), "x2"))
			p.Wait(60) // for the tiles to settle
			p.Make(p.game().Level().Solution[0].Move)
			p.Click(button)
			p.Wait(10)
			p.Expect(button+" ends it", p.says("road.say.halted"))
		})
	}
}

func TestALongRideFitsTheSmallestWindow(t *testing.T) {
	for _, language := range lang.All() {
		ride := generate.NewRide(1)
		ride.Won, ride.Score, ride.Streak = 48, 88_880, generate.MaxFactor-1
		c := tours.Config(language, image.Pt(560, 310))
		c.Route, c.Medium = game.Road, veteran(ride)
		run(t, c, input.Mouse, func(p player) {
			p.Click("road.endless")
			p.AwaitBoard()
			p.Wait(60)
			p.Win(p.game().Level().Solution)
		})
	}
}

func TestTheLevelMapLeadsBackToTheTitle(t *testing.T) {
	run(t, config(store.Memory{}), input.Touch, func(p player) {
		p.Leave()
		p.Click("road.leave")
		p.Expect("the title shows", p.Sees("title.road"))
	})
}
