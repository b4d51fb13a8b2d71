package cave_test

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/scenes/cave"
	rules "homeward/world/cave"
)

// explored starts in a room of a cave that has all been seen, with every camp lit and the prize to seek.
func (v *visitor) explored(room, from string) *rules.Game {
	fresh, _ := rules.New(v.content, rules.Alone)
	save := fresh.Save()
	save.Room, save.From, save.Boots, save.GreatPick = room, from, true, true
	for _, room := range v.content.Rooms {
		save.Done = append(save.Done, room.ID)
		for _, t := range room.Things() {
			if t.Kind == rules.Camp {
				save.Done = append(save.Done, t.ID)
			}
		}
	}
	g, err := rules.Restore(v.content, save)
	v.Expect(room+" opens", err == nil)
	v.host(g, cave.Host{Goal: func() rules.Item { return rules.Prize }})
	return g
}

func (v *visitor) indexOf(room string) int {
	return slices.IndexFunc(v.content.Rooms, func(o rules.Outline) bool { return o.ID == room })
}

func TestTheKeyThatOpensTheMapAtACampClosesIt(t *testing.T) {
	for _, device := range []input.Device{input.Keyboard, input.Gamepad} {
		visit(t, device, func(v *visitor) {
			v.explored("Map013", "")
			v.Click("cave.ride")
			v.Wait(10)
			v.Press(input.Chart)
			v.Expect("it is closed", v.Game.Dialogs() == 0)
		})
	}
}

func TestTheCageFirstOffersTheLastCampOnTheWay(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		g := v.explored(rules.Entrance, "")
		v.Expect("the map names the cage, and not the doors on the way", strings.Contains(v.Scene.MapCaption(), "cage") && len(v.Scene.WayOn()) < 4)
		v.Click("cave.ride")
		v.Wait(10)
		v.Press(input.Confirm)
		v.Expect("he is by the guardian, not in "+g.Room.ID, g.Room.ID == "Map023")
	})
}

func TestTheArrowsReachEveryCamp(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		g := v.explored("Map023", "")
		for _, camp := range g.Camps() {
			v.Wait(2)
			v.Click("cave.ride")
			v.Wait(10)
			v.ChooseCamp(v.indexOf(camp))
			v.Expect("the cage goes to "+camp, g.Room.ID == camp)
		}
	})
}

func TestTheSecondCampOffersItsCageAsSoonAsItIsLit(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		fresh, _ := rules.New(v.content, rules.Alone)
		save := fresh.Save()
		save.Room, save.From, save.Done = "Map009", "Map008", append(save.Done, "Map001/camp-1")
		g, err := rules.Restore(v.content, save)
		v.Expect("it opens", err == nil)
		v.host(g, cave.Host{})
		for !g.AtCamp() {
			v.Follow(hold(rules.Right, 1))
		}
		v.Play(hold(0, 10))
		v.Expect("he can ride", g.AtCamp() && v.Sees("cave.ride"))
	})
}

func TestTheMapCountsTheTreasureLeftInARoom(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		g := v.enter("Map011", "Map010", cave.Host{})
		g.Hunter.Pos = rules.Foot(image.Pt(11, 9))
		v.Wait(2)
		v.Expect("a gem is taken off", v.Scene.TreasureLeft() == strconv.Itoa(g.Room.Treasures-1))
		g.Gear = rules.Pendulum
		v.Expect("with the pendulum each is marked instead", v.Scene.TreasureLeft() == "")
	})
}

func TestTheMapsKeyFitsTheSmallestScreenAtItsLongest(t *testing.T) {
	for _, language := range []lang.Language{lang.English, lang.Korean} {
		for _, mode := range []rules.Mode{rules.Alone, rules.Journey} {
			visit(t, input.Keyboard, func(v *visitor) {
				env := v.Game.Env()
				settings := env.Settings()
				settings.Language, env.Display.Pixels = language, image.Pt(gfx.MinWidth, gfx.MinHeight)
				env.ChangeSettings(settings)
				save := v.explored(rules.Entrance, rules.Outside).Save()
				for _, room := range v.content.Rooms[1:] {
					for _, t := range room.Things() {
						save.Done = append(save.Done, t.ID)
					}
				}
				save.Mode = mode
				g, err := rules.Restore(v.content, save)
				v.Expect("it opens", err == nil)
				v.host(g, cave.Host{})
				v.Click("cave.chart")
				v.Wait(10) // the pilot stops at any text that overflows
				v.Expect("the map is open, with an arrow", v.Game.Dialogs() == 1 && len(v.Scene.WayOn()) > 0)
			})
		}
	}
}

// BenchmarkChart is the most that opening the map can take: every room, and the way from the mouth to the guardian.
func BenchmarkChart(b *testing.B) {
	visit(b, input.Keyboard, func(v *visitor) {
		v.explored(rules.Entrance, rules.Outside)
		for b.Loop() {
			v.Scene.Chart()
		}
	})
}

func TestTheMapShowsACampThatWasPassedBy(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		v.enter("Map020", "Map019", cave.Host{})
		v.Expect("it is marked as unlit", v.Scene.MarksUnlitCamp())
		v.explored("Map020", "Map019")
		v.Expect("but not once it is lit", !v.Scene.MarksUnlitCamp())
	})
}

func TestAWonDescentLeadsOnToTheTreasureLeft(t *testing.T) {
	visit(t, input.Keyboard, func(v *visitor) {
		save := v.explored("Map023", "").Save()
		for _, prizeOnly := range []bool{true, false} {
			for _, room := range v.content.Rooms {
				for _, t := range room.Things() {
					if t.Treasure() && (t.Item == rules.Prize) == prizeOnly {
						save.Done = append(save.Done, t.ID)
					}
				}
			}
			g, err := rules.Restore(v.content, save)
			v.Expect("it opens", err == nil)
			v.host(g, cave.Host{})
			v.Wait(30)
			v.Expect("a goal is announced only while there is treasure", v.Scene.GoalPlate().Empty() != prizeOnly)
		}
	})
}

func TestTheControlsListTheToolsFoundAndFitTheSmallestScreen(t *testing.T) {
	for _, language := range []lang.Language{lang.English, lang.Korean} {
		visit(t, input.Keyboard, func(v *visitor) {
			env := v.Game.Env()
			settings := env.Settings()
			settings.Language, env.Display.Pixels = language, image.Pt(gfx.MinWidth, gfx.MinHeight)
			env.ChangeSettings(settings)
			g := v.explored("Map023", "")
			v.Press(input.Back)
			v.Wait(10)
			v.Click("cave.help")
			v.Wait(10) // the pilot stops at any text that overflows
			for _, tool := range []string{"boots", "great-pick"} {
				v.Expect(tool+" is listed", slices.Contains(v.Scene.Moves(), tool))
			}
			g.Abilities.Boots, g.Abilities.GreatPick = false, false
			for _, tool := range []string{"boots", "great-pick"} {
				v.Expect(tool+" is not listed before it is found", !slices.Contains(v.Scene.Moves(), tool))
			}
		})
	}
}
