package farm_test

import (
	"testing"

	"homeward/game/input"
	"homeward/game/lang"
	farmscene "homeward/scenes/farm"
	"homeward/tools/pilot"
	"homeward/world/farm"
)

// obliging has the hunter take on Millbrook's favour of a day.
func obliging(day int) func(*farm.Save) {
	return func(s *farm.Save) {
		askedForFlour(s)
		home := s.Towns["millbrook"]
		home.FavourDay = day
		s.Day, s.Towns["millbrook"] = day, home
	}
}

func TestPressingAFavoursLineDoesEachKind(t *testing.T) {
	doEachFavour(t, input.Touch, "farm.favour")
	doEachFavour(t, input.Keyboard, "farm.favour.go")
	doEachFavour(t, input.Gamepad, "farm.favour.go")
}

func doEachFavour(t *testing.T, device input.Device, widget string) {
	t.Helper()
	for day := 2; day <= 4; day++ {
		play(t, device, lang.Korean, obliging(day), func(p *pilot.Pilot, s *farmscene.Scene) {
			g, coins := s.Farm(), s.Farm().Coins
			f, _ := g.Favour(g.Town)
			if f.In != g.Town {
				p.Click("farm.favour.go")
				p.Until("he is there", func() bool { return g.Town == f.In })
				p.Settle()
			}
			for try := 0; try < 3 && g.Coins == coins; try++ {
				p.Click(widget)
				p.Until("he has got there", g.Hunter.Idle)
			}
			p.Expect("he is paid for the "+string(f.Kind), g.Coins == coins+f.Reward)
		})
	}
}

func TestAFavoursLineIsNotShownInATownThatHasNoPartInIt(t *testing.T) {
	for day := 2; day <= 4; day++ {
		away := func(s *farm.Save) {
			obliging(day)(s)
			inPinehollow()(s)
		}
		play(t, input.Mouse, lang.English, away, func(p *pilot.Pilot, s *farmscene.Scene) {
			f, _ := s.Farm().Favour(s.Farm().Rules.Home())
			p.Expect("it is shown only where it is done", p.Sees("farm.favour") == (f.In == s.Farm().Town))
		})
	}
}
