package journey

import (
	"strings"

	"homeward/game/gfx"
	"homeward/game/sound"
	"homeward/world/farm"
	"homeward/world/grid"
	"homeward/world/journey"
)

// prologueDays is the longest that other lessons wait for the first trip to the cave.
const prologueDays = 3

// outlook is what every frame shows of the journey. It is worked out when that changes.
type outlook struct {
	stale   bool
	goal    journey.Goal
	text    string
	picture gfx.Sprite
	// mark is where the arrow hangs: the goal's lead, or the best bed for a crop that the player is asked to place.
	mark journey.Lead
	// reasons says what the goal is for: in full, and more briefly.
	reasons [2]string
	// choosing is set while the player has towns to choose between, and has not been shown how.
	choosing bool
	// changedAt is the tick at which the goal became another.
	changedAt int
	// leads is set if the goal is somewhere else than under the player's hand.
	leads bool
	// travels is set once there is anywhere to go, and prologue until each place has been seen.
	travels, prologue bool
	parcel            bool
	provisions, coins int
	withheld, besides int
	// hungry is set if some city would go unfed tonight.
	hungry bool
	// plans has one for each lost town.
	plans []plan
	// branch is the one to stake out: that of the halt whose card is open, or else the one that is planned.
	branch []grid.Cell
	// train has the clip of each carriage that is coupled.
	train []string
	// dashTag says how many days the rival's dash has left.
	dashTag string
}

// plan is how a town's line stands.
type plan struct {
	stage journey.Stage
	line  journey.Line
	// tag is its price, or the haul's progress, while it has either.
	tag string
}

func (s *Scene) review() {
	j, o := s.game, &s.outlook
	if !o.stale || j.Night() {
		return
	}
	goal := s.next()
	if goal.ID != o.goal.ID || goal.Town != o.goal.Town {
		if o.changedAt = s.env.Ticks; strings.HasPrefix(o.goal.ID, "first-") {
			s.env.Sound.Play(sound.Star)
		}
	}
	o.stale, o.goal, o.provisions, o.coins = false, goal, j.Provisions(), j.Farm.Coins
	o.withheld, o.besides, o.hungry, o.train = j.Withheld(), j.Besides(), len(j.Hungry()) > 0, o.train[:0]
	for _, c := range j.Train() {
		o.train = append(o.train, "train/"+string(c.ID))
	}
	o.text, o.picture, o.mark = s.say("goal", goal), s.pictureOf(goal), s.markOf(goal)
	o.reasons = s.reasons(goal.For)
	if town := s.named("farm.town.", goal.For.Town, ""); town != "" && strings.Contains(o.text, town) && goal.For.Item == "" && goal.For.End == journey.ForLine {
		o.reasons = [2]string{} // the goal names the town itself
		if race, days := j.Race(); race != nil && race.ID == goal.For.Town {
			o.reasons[0] = s.raceTag(days)
		}
	}
	o.choosing = j.Towns[0].Linked() && j.Farm.Visited(j.Rules.Farm.Town(j.Towns[0].ID)) && !s.seen(pursueLesson) &&
		len(j.Farm.Rules.Towns)-j.Farm.Seals() > 1
	o.leads = goal.Lead.Command != nil || j.Place == journey.AtFarm || j.Place == journey.AtFrontier
	o.travels, o.prologue = j.Shown(journey.AtFrontier), j.Day() <= prologueDays && j.Tally().Trips == 0
	if goal.ID == "bout" {
		o.leads, o.travels, o.choosing, o.prologue = false, false, false, false
	}
	_, o.parcel = j.Parcel(j.Farm.Town.ID)
	o.parcel = o.parcel && !o.prologue
	if s.frontier != nil {
		s.survey()
	}
}

func (s *Scene) markOf(goal journey.Goal) journey.Lead {
	if goal.ID == "sow" && goal.Item == s.invited && s.farm != nil {
		if bed, nights := s.farm.BestBed(); nights > 0 {
			goal.Lead.Cell = bed
		}
	}
	return goal.Lead
}

// survey plans each town's line.
func (s *Scene) survey() {
	j, words := s.game, s.env.Lang
	_, days := j.Race()
	s.outlook.plans, s.outlook.dashTag = s.outlook.plans[:0], words.Get("journey.dash.tag", s.number(days))
	if s.outlook.branch = nil; j.Planned() != nil {
		branch, _ := j.Branch(j.Planned()) // none is staked out if none can run
		s.outlook.branch = branch.Hexes
	}
	for _, t := range j.Towns {
		p := plan{stage: j.Stage(t)}
		switch line, err := j.Line(t); {
		case err != nil || p.stage >= journey.Linked:
		case p.stage == journey.Hauling:
			p.line, p.tag = line, words.Get("journey.town.hauled", s.number(t.Boards), s.number(len(t.Haul)+1))
		default:
			p.line, p.tag = line, s.goods(line.Coins, farm.Stack{Item: journey.Timber, Count: line.Timber}, farm.Stack{Item: journey.Iron, Count: line.Iron})
		}
		s.outlook.plans = append(s.outlook.plans, p)
	}
}

// teaches reports whether the goal is about one of the Farm's jobs, so that its prompt says how.
func (s *Scene) teaches(job farm.Job) bool {
	id := strings.TrimPrefix(s.outlook.goal.ID, "first-")
	switch job {
	case farm.Mix:
		return s.outlook.goal.ID == "sow"
	case farm.Till:
		return id == "sow"
	case farm.Trade:
		return id == "sell"
	case farm.Sleep:
		return false // the goal says it all
	case farm.Cast:
		return s.bedtime() && !s.outlook.prologue && s.game.Farm.Daylight > 0 // when there is time to spare
	case farm.Chop:
		return id == "chop" || id == "quarry"
	default:
		return id == string(job)
	}
}

// noteIcons has the pictures of those goals and news that neither their goods nor their place would explain.
var noteIcons = map[string]string{
	"sell": "icon/coin", "hire": "icon/coin", "toll": "icon/coin", "craft": "icon/hammer", "made": "icon/hammer", "collect": "icon/hammer",
	"water": "icon/drop", "forage": "icon/leaf", "fish": "icon/drop", "research": "icon/flask", "learned": "icon/flask", "hungry": "icon/provisions",
	"still-hungry": "icon/provisions", "kept": "icon/provisions", "lantern": "icon/lantern", "explore": "icon/lantern", "parcel": "icon/parcel", "parcel-goods": "icon/parcel", "oblige": "icon/talk", "visit": "icon/train", "first-harvest": "icon/provisions",
	"carriage": "icon/train", "ore-wagon": "icon/train", "carriage-or-line": "icon/train", "designed": "icon/train", "fares": "icon/coin", "gardened": "icon/drop",
	"fair": "icon/star", "last-call": "icon/star", "halts": "icon/train", "branch": "icon/hammer", "idle": "icon/bed", "dash": "icon/flag", "caller": "icon/bell", "spare": "icon/sun", "bout": "icon/flag", "yard": "icon/flag", "bargain-coins": "icon/coin", "bargain-debt": "icon/coin", "bargain-watered": "icon/drop",
}

// pictureOf returns one that suits a note: of its goods, or of what it leads to.
func (s *Scene) pictureOf(n journey.Note) gfx.Sprite {
	icon := "icon/hoe"
	switch lead := n.Lead; {
	case noteIcons[n.ID] != "":
		icon = noteIcons[n.ID]
	case lead.Command == journey.Sleep{}:
		icon = "icon/bed"
	case n.Item != "":
		return s.picture(n.Item)
	case lead.Who != "":
		icon = "icon/talk"
	case lead.Place == journey.AtRoad || s.road != nil:
		icon = "icon/horse"
	case lead.Place == journey.AtFrontier:
		icon = "icon/map"
	case s.cave != nil:
		icon = "icon/lantern"
	}
	return s.env.Icons.Sprite(icon)
}
