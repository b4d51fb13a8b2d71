package farm_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"homeward/assets"
	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/input"
	"homeward/game/lang"
	"homeward/game/store"
	farmscene "homeward/scenes/farm"
	"homeward/scenes/mapview"
	"homeward/tools/pilot"
	"homeward/tools/tours"
	"homeward/world/farm"
	"homeward/world/grid"
)

func loadRules(t *testing.T) *farm.Rules {
	t.Helper()
	rules, err := farm.LoadRules(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// play runs a script on a new farm, which edit may change first, in the window with the least room.
func play(t *testing.T, device input.Device, language lang.Language, edit func(*farm.Save), script func(*pilot.Pilot, *farmscene.Scene)) {
	t.Helper()
	config := tours.Config(language, image.Pt(1120, 620))
	config.Route = game.Farm
	if edit != nil {
		saves, save := store.New(config.Medium), farm.New(loadRules(t), 1).Save()
		edit(&save)
		store.Save(saves, "farm", save)
		saves.Flush()
	}
	p, err := pilot.New(config, device)
	if err == nil {
		err = p.Run(func(p *pilot.Pilot) { script(p, pilot.Scene[*farmscene.Scene](p)) })
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestATapThatCannotBeObeyedIsAnswered(t *testing.T) {
	play(t, input.Touch, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		for cell, want := range map[grid.Cell]string{{X: -2, Y: 12}: "It is too wild out there", {X: 23, Y: 21}: "No fish there. Look for a shadow"} {
			p.Bring(grid.Farm.Centre(cell))
			p.TapWorld(grid.Farm.Centre(cell))
			p.Expect("the caption is "+want+", not "+s.Caption(), s.Caption() == want && s.Farm().Hunter.Idle())
		}
	})
}

func TestADragOverGrassPansAndMovesNobody(t *testing.T) {
	play(t, input.Touch, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		hunter := grid.Farm.Centre(s.Farm().Hunter.Cell)
		from := p.Camera().ToScreen(hunter)
		p.Drag(from, from.Add(grid.V(-60, 0)), 6)
		p.Wait(60)
		p.Expect("the view stays where it was dragged", p.Camera().ToScreen(hunter).Sub(from).Round() == image.Pt(-60, 0) && s.Farm().Hunter.Idle())
	})
}

func TestTheCameraEasesAfterHim(t *testing.T) {
	play(t, input.Keyboard, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		onScreen := func() grid.Vec { return p.Camera().ToScreen(grid.Farm.Project(s.Farm().Hunter.Position())) }
		rest, start := onScreen(), s.Farm().Hunter.Cell
		p.Hold(5*farm.StepTicks, input.Right)
		p.Expect("a held key walks five cells a second", s.Farm().Hunter.Cell == start.Add(grid.Cell{X: 5}))
		p.Expect("the camera trails him", onScreen().X > rest.X+5)
		p.Wait(90)
		p.Expect("the camera catches up", onScreen().Sub(rest).Len() < 1)
	})
}

func TestBackLeavesBuildingBeforeItPauses(t *testing.T) {
	play(t, input.Keyboard, lang.English, func(s *farm.Save) { s.Bag["fence"] = 2 }, func(p *pilot.Pilot, s *farmscene.Scene) {
		p.Press(input.Previous)
		p.Expect("the fence is in hand", s.Farm().Placing == "fence")
		p.Press(input.Back)
		p.Expect("it is put away", !s.Farm().Arranging && p.Game.Dialogs() == 0)
		p.Press(input.Back)
		p.Expect("the game pauses", p.Sees("menu.resume"))
	})
}

// TestEveryCardFits opens every entry of every page with a bag that holds everything.
func TestEveryCardFits(t *testing.T) {
	rules := loadRules(t)
	everything := func(s *farm.Save) {
		s.Coins = 999_999
		for _, item := range rules.Items {
			s.Bag[item] = 99
		}
		for _, town := range rules.Towns {
			saved := s.Towns[town.ID]
			saved.Asked, saved.Seen = true, map[farm.Item]int{}
			s.Towns[town.ID] = saved
			for _, p := range town.Residents {
				s.Bonds[p.ID] = farm.SavedBond{Points: 99}
			}
		}
	}
	for _, language := range lang.All() {
		play(t, input.Mouse, language, everything, func(p *pilot.Pilot, _ *farmscene.Scene) {
			p.Click("farm.journal.open")
			for _, tab := range []string{"bag", "craft", "requests", "prices", "people", "collection"} {
				p.Click("farm.journal." + tab)
				leafThrough(p, rules)
			}
		})
	}
}

func leafThrough(p *pilot.Pilot, rules *farm.Rules) {
	for range rules.Towns {
		for _, target := range slices.Clone(p.Game.Widgets().Targets()) {
			if _, perk := rules.Perks[farm.Perk(target.ID.Name)]; perk || rules.Entry(farm.Item(target.ID.Name)).Kind != 0 {
				p.Tap(gfx.Middle(target.Rect))
			}
		}
		if !p.Sees("ui.page-next") {
			return
		}
		p.Click("ui.page-next")
	}
}

func TestEverythingHasItsPicture(t *testing.T) {
	rules, art := loadRules(t), gfx.NewLibrary(assets.Files)
	want := func(sheet *gfx.Sheet, clip string) {
		if sheet.Sprite(clip).Bounds().Empty() {
			t.Errorf("%s is blank", clip)
		}
	}
	for _, item := range rules.Items {
		want(art.Sheet("items"), "item/"+string(item))
		if prefix, ok := map[farm.Kind]string{farm.KindCrop: "crop/", farm.KindForage: "forage/", farm.KindFixture: "fixture/"}[rules.Entry(item).Kind]; ok {
			want(art.Sheet("farm"), prefix+string(item))
		}
		if entry := rules.Entry(item); entry.Kind == farm.KindCrop && entry.Crop.Swells() {
			want(art.Sheet("farm"), "giant/"+string(item))
		}
	}
	for _, town := range rules.Towns {
		props := slices.Concat(town.Far, town.Near)
		for _, tile := range town.Legend {
			props = append(props, tile.Prop)
		}
		for _, names := range town.Decoration {
			props = append(props, names...)
		}
		for _, prop := range slices.DeleteFunc(props, func(name string) bool { return name == "" || name == "fence" }) {
			want(art.Sheet("farm-"+town.ID).Over(art.Sheet("farm")), prop)
		}
		for _, p := range town.Residents {
			want(art.Sheet("portraits"), p.ID)
		}
	}
}

// wordsOf lists the keys of all that is said and read in a town.
func wordsOf(town *farm.Town) []string {
	keys := []string{"farm.perk." + string(town.Gift), "farm.about." + string(town.Gift)}
	for _, b := range town.Buildings {
		if b.Job == farm.Look {
			keys = append(keys, "farm.look."+town.ID+"."+b.ID)
		}
	}
	for _, p := range town.Residents {
		lines := []string{"intro", "friend-1", "friend-2", "close", "rain", "night", "sealed", "travelled", "gift-loved", "gift-liked", "gift-other", "present"}
		if !p.Animal {
			lines = append(lines, "lost", "stolen", "message")
		}
		for i := range p.Chats {
			lines = append(lines, "chat-"+strconv.Itoa(i+1))
		}
		for _, line := range slices.Concat(lines, p.Happy, p.Cross) {
			keys = append(keys, "farm."+p.ID+"."+line)
		}
	}
	for _, request := range town.Requests {
		keys = append(keys, "farm.request."+request.ID, "farm."+request.From+".ask-"+request.ID, "farm."+request.From+".thanks-"+request.ID)
	}
	return keys
}

const speechWidth, speechLines = 332, 3

func TestEveryLineExistsAndFitsTheSpeechBox(t *testing.T) {
	rules, font := loadRules(t), gfx.NewFont()
	for _, language := range lang.All() {
		catalog, err := lang.Load(assets.Files, language)
		if err != nil {
			t.Fatal(err)
		}
		for _, town := range rules.Towns {
			for _, key := range wordsOf(town) {
				if text := catalog.Get(key); font.Measure(text, speechWidth, false).Y > speechLines*gfx.LineHeight {
					t.Errorf("%s is too long for the box: %s", key, text)
				}
			}
		}
		if missing := catalog.Missing(); len(missing) > 0 {
			t.Errorf("%s lacks %v", language, missing)
		}
	}
}

func TestConfirmCountsWhileAnArrowIsHeld(t *testing.T) {
	play(t, input.Keyboard, lang.English, func(s *farm.Save) { s.Hunter = farm.Spot{9, 16} }, func(p *pilot.Pilot, s *farmscene.Scene) {
		p.Hold(2*farm.StepTicks, input.Right, input.Confirm)
		p.Expect("he tills the plot that he was walking up to", s.Farm().Done[farm.Till] == 1)
	})
}

func TestTheFirstKeyWorksInADialogThatTheMouseOpened(t *testing.T) {
	play(t, input.Mouse, lang.English, nil, func(p *pilot.Pilot, _ *farmscene.Scene) {
		p.Wheel(1)
		p.Click("farm.bed")
		p.Wait(5)
		p.Press(input.Confirm)
		p.Settle()
		p.Expect("he sleeps, and wakes at the same zoom", p.Sees("farm.morning.wake") && p.Camera().Zoom() == 1.5)
	})
}

func TestTheViewHoldsStillForQuickTapsOnChores(t *testing.T) {
	play(t, input.Mouse, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		plot := grid.Cell{X: 9, Y: 17}
		at := p.Camera().ToScreen(grid.Farm.Centre(plot))
		for range 2 {
			p.Tap(at)
			p.Until("he is done", s.Farm().Hunter.Idle)
			p.Wait(30)
		}
		p.Expect("both taps work the same plot", s.Farm().Map.At(plot).Plot.Wet && s.Farm().Done[farm.Till] == 1)
	})
}

func TestAPointInsideEachCornerPicksItsDiamond(t *testing.T) {
	// With nothing left to learn there is no tip in the way.
	taught := func(s *farm.Save) {
		s.Done = map[farm.Job]int{farm.Harvest: 1, farm.Till: 1, farm.Sow: 1, farm.Sleep: 1, farm.Cast: 1, farm.Chop: 1}
	}
	play(t, input.Mouse, lang.English, taught, func(p *pilot.Pilot, s *farmscene.Scene) {
		p.PaintEvery = 60
		for _, density := range []float64{1, 1.25, 1.5, 2, 3} {
			display := &p.Game.Env().Display
			display.Resize(900, 500, density)
			for _, notches := range []float64{1, 1, 1, -1, -1, -1} {
				p.Hover(gfx.Middle(display.Bounds()))
				p.Wheel(notches)
				// Nothing stands in front of the map's nearest cell, nor of those beyond its edges.
				for _, cell := range []grid.Cell{s.Farm().Map.Bounds().Max.Sub(image.Pt(1, 1)), {X: -3, Y: -3}} {
					p.Bring(grid.Farm.Centre(cell))
					p.Wait(40)
					for side := range grid.Farm.Sides() {
						at := p.Camera().ToScreen(grid.Farm.Corner(cell, side).Lerp(grid.Farm.Centre(cell), .15))
						p.Hover(at)
						p.Expect(fmt.Sprintf("at density %v and zoom %v, %v picks %v, not %v", density, p.Camera().Zoom(), at, cell, s.Aim()), s.Aim() == cell)
					}
				}
			}
		}
	})
}

// linkedTo is a host whose train runs to some towns only.
type linkedTo struct {
	farm.Host
	towns string
}

func (h linkedTo) Runs(town *farm.Town) bool { return strings.Contains(h.towns, town.ID) }

func TestTheTrainsMapGoesRoundATownThatIsNotLinked(t *testing.T) {
	play(t, input.Mouse, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		p.Expect("a farm by itself has the whole line", len(s.Mended()) == len(s.Game().Rules.Towns)-1)
		for towns, want := range map[string][][2]int{
			"": nil, "pinehollow": {{0, 1}}, "pinehollow amberdune reedwater": {{0, 1}, {1, 3}, {3, 4}},
		} {
			s.Game().Host = linkedTo{towns: towns}
			p.Expect(fmt.Sprint(want, " lead to ", towns), slices.Equal(s.Mended(), want))
		}
	})
}

func TestTheDaylightIsFullAtDawn(t *testing.T) {
	play(t, input.Mouse, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		s.Dawn()
		p.Wait(1)
		p.Expect("the bar is full while the sun is low", s.Gauge() == 1)
	})
}

func TestAPressInTheGapUnderAnAwningMeansTheStall(t *testing.T) {
	play(t, input.Mouse, lang.English, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
		stall := s.Farm().Town.Building(farm.Trade)
		p.Bring(mapview.Footing(grid.Farm, stall.Cells()))
		for height := range 40 {
			p.Hover(p.Camera().ToScreen(mapview.Footing(grid.Farm, stall.Cells()).Sub(grid.V(0, float64(height)))))
			p.Expect(fmt.Sprint("the stall is picked at a height of ", height), s.Aim().In(stall.Cells()))
		}
	})
}

func TestAPressTooManyInTheMorningDoesNotAskForBed(t *testing.T) {
	play(t, input.Keyboard, lang.English, func(s *farm.Save) { s.Daylight = 0 }, func(p *pilot.Pilot, _ *farmscene.Scene) {
		p.Click("farm.bed")
		p.Click("farm.morning.wake")
		p.Press(input.Confirm)
		p.Wait(10)
		p.Expect("nothing opens", p.Game.Dialogs() == 0)
	})
}

func TestTheGoalFetchesWhatLiesHereThoughAnotherTownsRequestIsReady(t *testing.T) {
	asked := func(s *farm.Save) {
		home := s.Towns["millbrook"]
		home.Asked = true
		s.Towns["millbrook"], s.Towns["saltmere"], s.Bag["timber"] = home, farm.SavedTown{Asked: true}, 8
	}
	play(t, input.Mouse, lang.English, asked, func(p *pilot.Pilot, s *farmscene.Scene) {
		p.Click("farm.goal")
		p.Until("he has a mushroom", func() bool { return s.Farm().Bag["mushroom"] == 1 })
		p.Click("farm.goal.also")
		p.Until("he is in Saltmere", func() bool { return s.Farm().Town.ID == "saltmere" })
	})
}

func TestEveryFavourFitsTheSpeechBox(t *testing.T) {
	for _, language := range lang.All() {
		play(t, input.Mouse, language, nil, func(p *pilot.Pilot, s *farmscene.Scene) {
			font := gfx.NewFont()
			for _, town := range s.Farm().Rules.Towns {
				for _, from := range town.Residents[:3] {
					for _, kind := range []farm.FavourKind{farm.Search, farm.Chase, farm.Message} {
						for _, step := range []string{"ask", "done"} {
							text := s.FavourText(farm.Favour{Kind: kind, From: from.ID, Target: "barnaby", In: town}, step)
							p.Expect("there is room for "+text, font.Measure(text, speechWidth, false).Y <= speechLines*gfx.LineHeight)
						}
					}
				}
			}
		})
	}
}
