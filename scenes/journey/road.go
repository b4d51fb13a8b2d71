package journey

import (
	"strings"

	"homeward/game"
	"homeward/game/sound"
	"homeward/game/ui"
	"homeward/scenes/menu"
	roadscene "homeward/scenes/road"
	"homeward/world/farm"
	"homeward/world/journey"
	"homeward/world/road"
)

const roadLesson = "road/"

// loads has the picture of what the horse carries on an errand.
var loads = map[journey.Errand]string{journey.Haul: "item/timber", journey.CarryParcel: "item/parcel"}

func (s *Scene) openBoard() *roadscene.Play {
	j := s.game
	board, level, coins := j.Board, j.Road.Level(), j.Farm.Coins
	var prize string
	var goods farm.Stack
	if parcel, ok := j.Parcel(board.Town); ok && board.Errand == journey.CarryParcel && !board.Won {
		goods = parcel.Goods
	}
	host := roadscene.Host{
		Controls: j.RoadControls(), Town: board.Town, Items: s.boardItems,
		Straight: board.Errand == journey.Opening, Boss: board.Errand == journey.Excursion,
		Words: func() (number, name, tip string) { return s.boardWords(board, level) },
		Ended: func(g *road.Game) {
			if g.Ending().Fate == road.Arrived {
				s.wins++
			}
			prize = s.goods(j.Farm.Coins-coins, goods)
			s.changed()
		},
		Remark: func() string { return s.boardRemark(board, prize) },
		Onward: menu.Item{Key: "journey.board.next", Do: s.goOn},
	}
	if board.Errand != journey.Opening {
		host.Leave = menu.Item{Key: "journey.board.leave", Do: func() { s.visit(journey.AtFarm, nil) }}
	}
	if load := loads[board.Errand]; load != "" {
		host.Load = new(s.items.Sprite(load))
	}
	if board.Number == board.Of {
		host.Onward.Key = "journey.onward." + string(board.Errand)
	}
	for _, id := range j.Seen {
		if lesson, ok := strings.CutPrefix(id, roadLesson); ok {
			host.Learned = append(host.Learned, roadscene.Lesson(lesson))
		}
	}
	return roadscene.Hosted(s.env, j.Road, host)
}

func (s *Scene) keepRoadLessons() {
	if s.road != nil {
		for _, lesson := range s.road.Learned() {
			s.see(roadLesson + string(lesson))
		}
	}
}

func (s *Scene) boardWords(board journey.Board, level *road.Level) (number, name, tip string) {
	words := s.env.Lang
	if board.Of > 1 {
		number = words.Get("ui.page-of", s.number(board.Number), s.number(board.Of))
	}
	if board.Generated {
		return number, words.Get("journey.board.own", s.townName(board.Town)), words.Get("journey.board.own-tip")
	}
	return number, words.Get(level.NameKey()), words.Get(level.TipKey())
}

func (s *Scene) boardRemark(board journey.Board, prize string) string {
	part := ""
	switch {
	case board.More() && board.Number%2 == 0:
		part = "-nearly"
	case board.More():
		part = "-part"
	case board.Errand == journey.CarryParcel && s.wins%2 == 0:
		part = "-other"
	}
	key := "journey.won." + string(board.Errand) + part
	if own := key + "-" + board.Town; s.env.Lang.Has(own) {
		key = own
	}
	remark := s.env.Lang.Get(key, s.townName(board.Town), s.number(board.Of-board.Number))
	if prize != "" {
		return s.env.Lang.Get("journey.won.paid", remark, prize)
	}
	return remark
}

// carterWaits reports whether the board has been lost often enough for him to offer his help.
func (s *Scene) carterWaits() bool {
	board := s.game.Board
	return !board.Won && board.Carter > 0 && board.Losses >= s.game.Rules.CarterAfter
}

func (s *Scene) boardItems() []menu.Item {
	items := s.menuItems()
	if s.carterWaits() {
		items = append(items, menu.Item{Key: "journey.carter.call", Do: func() { s.env.Open(s.carter()) }})
	}
	return items
}

func (s *Scene) carter() game.Scene {
	return s.carterOffer(s.line("carter", farm.Happy, "carter"), s.game.Board.Carter, journey.HireCarter{}, s.goOn)
}

// carterOffer has the carter name his fee for a command, and calls then if it is paid.
func (s *Scene) carterOffer(r remark, fee int, c journey.Command, then func()) game.Scene {
	hire := ui.Button{Key: "journey.carter.hire", Icon: "icon/coin", Refusal: s.objection(c)}
	hire.Label = s.env.Lang.Get(hire.Key, s.number(fee))
	if coins := s.game.Farm.Coins; coins < fee {
		r.text = s.env.Lang.Get("journey.carter.short", r.text, s.number(coins))
	}
	return s.offer(s.env.Lang.Get("farm.carter.name"), r, hire, func() {
		if s.do(c) {
			s.env.Sound.Play(sound.Coin)
			then()
		}
	})
}

// goOn leaves a board that is won, for the errand's next or for where the errand ends.
func (s *Scene) goOn() {
	switch board := s.game.Board; {
	case board.More():
		s.ride(journey.OpenBoard{Errand: board.Errand, Town: board.Town})
	case board.Errand == journey.Haul:
		s.visit(journey.AtFrontier, func() { s.showRail(s.game.Town(board.Town)) })
	default:
		s.visit(journey.AtFarm, nil)
	}
}

// ride opens a board.
func (s *Scene) ride(c journey.OpenBoard) {
	s.env.Sound.Play(sound.Neigh)
	s.move(c, nil)
}

func (s *Scene) offerParcel() {
	town := s.game.Farm.Town.ID
	parcel, ok := s.game.Parcel(town)
	if !ok {
		return
	}
	c := journey.OpenBoard{Errand: journey.CarryParcel, Town: town}
	ask := s.line(parcel.From, farm.Calm, "parcel", s.named("farm.", parcel.From, ".name"), s.env.Lang.Get(parcel.Level.NameKey()), s.goods(parcel.Coins, parcel.Goods))
	take := ui.Button{Key: "journey.parcel.take", Icon: "icon/horse", Kind: ui.Main, Refusal: s.objection(c)}
	s.env.Open(s.offer(s.env.Lang.Get("journey.parcel"), ask, take, func() { s.ride(c) }))
}

func (s *Scene) offerExcursion() {
	c, prize := journey.OpenBoard{Errand: journey.Excursion}, s.game.Rules.Excursion
	ask := s.line("boss", farm.Calm, "excursion", s.goods(prize.Coins, prize.Keepsake))
	take := ui.Button{Key: "journey.excursion.take", Icon: "icon/horse", Kind: ui.Main, Refusal: s.objection(c)}
	s.env.Open(s.offer(s.env.Lang.Get("journey.excursion.title"), ask, take, func() { s.ride(c) }))
}
