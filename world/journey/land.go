package journey

import (
	"math"
	"slices"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/frontier"
	"homeward/world/gen"
	"homeward/world/grid"
)

const (
	mapWidth, mapHeight = 29, 29
	// A town's kept site is siteDistance hexes from it, and any city within outpostReach is its outpost.
	siteDistance, outpostReach = 3, 4
	rivalDistance              = 8
	dens, ruins                = 3, 7
)

// spoke is a stretch of land from home to a town or, without rules, to the rival's home.
type spoke struct {
	rules *TownRules
	// way runs from beside home to the end.
	way []grid.Cell
}

func (s spoke) end() grid.Cell  { return s.way[len(s.way)-1] }
func (s spoke) site() grid.Cell { return s.way[len(s.way)-1-siteDistance] }

// surveyor makes the map: seven spokes round home, each in its town's land, with a ragged coast.
type surveyor struct {
	rules  *Rules
	luck   *world.Rand
	home   grid.Cell
	land   *frontier.Map
	spokes []spoke
}

// layOut returns a seed's map, and its towns and halts in the order of the rules.
func layOut(rules *Rules, seed uint64) (frontier.Layout, []*Town, []*Halt) {
	s := &surveyor{rules: rules, luck: world.NewRand(seed), home: grid.Cell{X: mapWidth / 2, Y: mapHeight / 2}}
	for s.draft(); !s.sound(); {
		s.draft()
	}
	s.scatter()
	const firstSight = 2
	l := frontier.Layout{Land: s.land, Homes: []frontier.Home{
		You: {Seat: frontier.Seat{Control: frontier.Person, Hauls: true}, At: s.home, Name: rules.Farm.Home().ID, Units: []string{scoutKind}, Survey: firstSight},
		Company: {
			Seat: frontier.Seat{Control: frontier.Normal}, At: s.spokes[len(rules.Towns)].end(), Name: rules.Frontier.City.Names[0],
			Units: []string{guardKind}, Gifts: []string{charter}, Survey: mapWidth, // it has the old railway's maps
		},
	}}
	var towns []*Town
	for _, spoke := range s.spokes[:len(rules.Towns)] {
		towns = append(towns, &Town{TownRules: spoke.rules, At: spoke.end(), Site: spoke.site()})
		l.Towns = append(l.Towns, frontier.Home{At: spoke.end(), Name: spoke.rules.ID})
		l.Kept = append(l.Kept, frontier.KeptSite{At: spoke.site(), For: You})
	}
	return l, towns, s.siteHalts()
}

// flat returns where a hex lies on a plane on which neighbours are about 8 apart.
func flat(c grid.Cell) grid.Cell { return grid.Cell{X: 8*c.X + 4*(c.Y&1), Y: 7 * c.Y} }

func (s *surveyor) draft() {
	s.land = world.NewMap(mapWidth, mapHeight, pathfind.Hex, frontier.Tile{})
	// The bearings are a seventh of a turn apart, in hundredths, clockwise from north.
	bearings := [...]grid.Cell{{X: 0, Y: -100}, {X: 78, Y: -62}, {X: 97, Y: 22}, {X: 43, Y: 90}, {X: -43, Y: 90}, {X: -97, Y: 22}, {X: -78, Y: -62}}
	// The last town has the north. The rival lies between two towns that no gift guards.
	last := len(s.rules.Towns) - 1
	order := make([]int, 0, len(bearings))
	for i := range last {
		order = append(order, i)
	}
	world.Shuffle(s.luck, order)
	gap := 1
	for try := range last - 1 {
		if a, b := s.rules.Towns[order[try]], s.rules.Towns[order[try+1]]; a.Needs == "" && b.Needs == "" {
			gap = try + 1
		}
	}
	order = slices.Insert(slices.Insert(order, gap, last+1), 0, last)
	s.spokes = make([]spoke, len(order))
	for i, which := range order {
		const sway = 14
		bearing, length := bearings[i].Add(grid.Cell{X: s.luck.Between(-sway, sway), Y: s.luck.Between(-sway, sway)}), rivalDistance
		if which <= last {
			s.spokes[which].rules, length = s.rules.Towns[which], s.rules.Towns[which].Distance
		}
		s.spokes[which].way = s.walk(bearing, length)
	}
	s.raise()
	for _, spoke := range s.spokes[:last+1] {
		s.shape(spoke)
	}
	s.shelve()
}

// walk returns hexes that lead straight away from home along a bearing.
func (s *surveyor) walk(bearing grid.Cell, length int) (way []grid.Cell) {
	off := func(c grid.Cell) int {
		d := flat(c).Sub(flat(s.home))
		cross := d.X*bearing.Y - d.Y*bearing.X
		return max(cross, -cross) - d.X*bearing.X - d.Y*bearing.Y
	}
	for at := s.home; len(way) < length; way = append(way, at) {
		onward := slices.DeleteFunc(slices.Collect(s.land.Neighbours(at)), func(c grid.Cell) bool { return frontier.Distance(s.home, c) <= len(way) })
		at = slices.MinFunc(onward, func(a, b grid.Cell) int { return off(a) - off(b) })
	}
	return way
}

func (s *surveyor) lay(c grid.Cell, terrain string) {
	s.land.Set(c, frontier.Tile{Terrain: s.rules.Frontier.Terrains.Find(terrain)})
}

func (s *surveyor) dry(c grid.Cell) bool {
	return s.land.At(c).Known() && s.land.At(c).Terrain.Depth == 0
}

func distanceTo(cells []grid.Cell, c grid.Cell) int {
	least := mapWidth
	for _, other := range cells {
		least = min(least, frontier.Distance(c, other))
	}
	return least
}

// raise lays land along the spokes: a town's own near it, and mixed country elsewhere.
func (s *surveyor) raise() {
	const homeMeadow, townLand, rim, peaks = 2, 4, 2, 5
	country := []string{"grass", "grass", "plains", "plains", "woods", "woods", "hills"}
	coast := gen.Noise{Seed: s.luck.Uint64(), Period: 24, Octaves: 2}
	for c := range grid.Cells(s.land.Bounds()) {
		nearest := slices.MinFunc(s.spokes, func(a, b spoke) int { return distanceTo(a.way, c) - distanceTo(b.way, c) })
		aside, kinds := distanceTo(nearest.way, c), country
		switch width := 1 + 4*coast.At(flat(c).X, flat(c).Y)/gen.NoiseOne; {
		case aside > width || !c.In(s.land.Bounds().Inset(rim)):
			kinds = []string{"sea"}
		case frontier.Distance(c, s.home) <= homeMeadow:
			kinds = country[:len(country)-2]
		case aside > 1 && s.luck.Chance(peaks):
			kinds = []string{"mountain"}
		case nearest.rules != nil && frontier.Distance(c, nearest.end()) <= townLand:
			kinds = nearest.rules.Land
		}
		s.lay(c, kinds[s.luck.IntN(len(kinds))])
	}
	// The first town is an easy walk, since the first morning's lesson is to find it.
	for _, c := range s.spokes[0].way[:siteDistance] {
		s.lay(c, "grass")
	}
}

// shape gives a town its shore or its moat.
func (s *surveyor) shape(spoke spoke) {
	town, at := spoke.rules, spoke.end()
	s.lay(at, town.Land[0])
	inner := spoke.way[len(spoke.way)-1-siteDistance:]
	for c := range s.land.Within(at, outpostReach+1) {
		switch d := frontier.Distance(c, at); {
		case town.Shore && d <= siteDistance && frontier.Distance(c, s.home) > town.Distance:
			s.lay(c, "sea")
		case town.Moat == "mountain" && d == 1:
			s.lay(c, town.Moat)
		case town.Moat == "shallows" && distanceTo(inner, c) == 2:
			s.lay(c, town.Moat)
		}
	}
}

// shelve turns the sea beside land into shallows.
func (s *surveyor) shelve() {
	for c := range grid.Cells(s.land.Bounds()) {
		if !s.dry(c) && slices.ContainsFunc(slices.Collect(s.land.Neighbours(c)), s.dry) {
			s.lay(c, "shallows")
		}
	}
}

// sound reports whether every place has room, and every way is land but for its own moat.
func (s *surveyor) sound() bool {
	for i, a := range s.spokes {
		breaks := 0
		for _, c := range a.way {
			if !s.land.At(c).Terrain.Firm() {
				breaks++
			}
		}
		if breaks > 1 || breaks == 1 && (a.rules == nil || a.rules.Moat == "") {
			return false
		}
		for k, b := range s.spokes {
			crowded := a.rules != nil && (frontier.Distance(a.site(), b.end()) <= outpostReach || b.rules != nil && frontier.Distance(a.site(), b.site()) <= siteDistance)
			if i != k && crowded {
				return false
			}
		}
	}
	return true
}

// mainland returns the hexes that can be walked to from home, shuffled.
func (s *surveyor) mainland() []grid.Cell {
	walkable := pathfind.New(mapWidth, mapHeight, pathfind.Hex)
	for c, tile := range s.land.All() {
		if walkable.SetCost(c, 1); !tile.Terrain.Firm() {
			walkable.SetCost(c, pathfind.Wall)
		}
	}
	cells := slices.Collect(grid.Cells(s.land.Bounds()))
	world.Shuffle(s.luck, cells)
	return slices.DeleteFunc(cells, func(c grid.Cell) bool { return !s.land.At(c).Terrain.Firm() || !walkable.Connected(c, s.home) })
}

// scatter places dens and ruins off the ways, where they can be walked to.
func (s *surveyor) scatter() {
	const denDistance, apart = 5, 3
	var ways, ends []grid.Cell
	for _, spoke := range s.spokes {
		ways, ends = append(ways, spoke.way...), append(ends, spoke.end())
	}
	cells := s.mainland()
	rival, first, placed := s.spokes[len(s.rules.Towns)].end(), s.spokes[0].way, []grid.Cell{s.home}
	free := func(c grid.Cell) bool { return distanceTo(placed, c) >= apart && distanceTo(ends, c) > 1 }
	remote := func(c grid.Cell) bool {
		return distanceTo(ways, c) > 1 && distanceTo(first, c) > apart && distanceTo([]grid.Cell{s.home, rival}, c) >= denDistance
	}
	// The first den is as near as any may be, since a request waits for a warrior to walk there.
	lairs := nearestTo(s.home, slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool { return !free(c) || !remote(c) }))
	for _, c := range slices.Concat(lairs[:min(1, len(lairs))], cells) {
		tile, count := s.land.At(c), len(placed)-1
		if tile.Den, tile.Ruin = count < dens, count >= dens; count == dens+ruins {
			return
		}
		if free(c) && (remote(c) || tile.Ruin && distanceTo(ways, c) > 0) {
			s.land.Set(c, tile)
			placed = append(placed, c)
		}
	}
}

// siteHalts deals the halts out along the towns' spokes, a little off the way: a round of them near home, and a round further out.
func (s *surveyor) siteHalts() []*Halt {
	const aside, near, far, apart = 2, 4, 7, 3
	halts, taken := make([]*Halt, len(s.rules.Halts)), []grid.Cell{s.home}
	for i := range halts {
		halts[i] = &Halt{HaltRules: s.rules.Halts[i]}
	}
	var sites []grid.Cell
	for _, spoke := range s.spokes {
		taken, sites = append(taken, spoke.end()), append(sites, spoke.site())
	}
	cells, dealt := s.mainland(), slices.Clone(halts)
	for _, c := range cells {
		if s.land.At(c).Den {
			taken = append(taken, c)
		}
	}
	// A settler may found beside his site.
	cells = slices.DeleteFunc(cells, func(c grid.Cell) bool { return s.land.At(c).Ruin || distanceTo(sites, c) <= 1 })
	world.Shuffle(s.luck, dealt)
	for i, h := range dealt {
		way, out := s.spokes[i%len(s.rules.Towns)].way, near
		if i >= len(s.rules.Towns) {
			out = far
		}
		least := math.MaxInt
		for _, c := range cells {
			off, short := distanceTo(way, c)-aside, frontier.Distance(s.home, c)-out
			crowding := max(0, apart-distanceTo(taken, c))
			if fault := 2*off*off + short*short + mapWidth*crowding*crowding; fault < least {
				h.At, least = c, fault
			}
		}
		s.land.Set(h.At, frontier.Tile{Terrain: s.land.At(h.At).Terrain, Landmark: true})
		taken = append(taken, h.At)
	}
	return halts
}
