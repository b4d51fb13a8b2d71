package workshop

import (
	"bytes"
	"strings"

	"homeward/pathfind"
	"homeward/world"
	"homeward/world/grid"
	"homeward/world/mapfile"
	"homeward/world/road"
)

// Opened is what a file or a pasted text held: a Field or a Board.
type Opened struct {
	Field *Field
	// SideView is set for a field from a collision file.
	SideView bool
	Board    *Board
	// Solution is the one that a level file gave, untried.
	Solution road.Plan
}

// Pass is told of work on so many cells before it is done, and may put it off to a later frame.
type Pass func(cells int)

// AtOnce is the Pass that puts nothing off.
func AtOnce(int) {}

// pacedReader counts each byte as a cell, and the end of the file as another pass over them all.
type pacedReader struct {
	file *bytes.Reader
	pass Pass
}

func (r pacedReader) Read(p []byte) (int, error) {
	n, err := r.file.Read(p)
	if r.pass(n); err != nil {
		r.pass(int(r.file.Size()))
	}
	return n, err
}

// Open reads a grid map, a collision file, a road level, or a share code or link. The first line
// that is not blank tells which. A code's errors are Refusals, and the others' name the line.
func Open(data []byte) (Opened, error) { return OpenPaced(data, AtOnce) }

// OpenPaced is Open for a caller that has frames to draw.
func OpenPaced(data []byte, pass Pass) (Opened, error) {
	file := pacedReader{bytes.NewReader(data), pass}
	lines := mapfile.NewLines(bytes.NewReader(data))
	if !lines.Next() {
		return Opened{}, lines.Missing("a map, a level or a code")
	}
	first := strings.TrimSpace(string(lines.Bytes()))
	broken := strings.Contains(first, "\r") // a level may end its lines with that alone
	more := lines.Next()
	const longestNumber = 12 // any longer, and it is a code
	switch word := strings.ToLower(strings.Fields(first)[0]); {
	case word == "type":
		m, err := mapfile.ReadGrid(file, pathfind.Four)
		if err != nil {
			return Opened{}, err
		}
		return Opened{Field: mainland(m, pass)}, nil
	case len(word) < longestNumber && strings.Trim(word, "+-0123456789") == "" && (word == first || broken):
		c, err := mapfile.ReadCollision(file)
		if err != nil {
			return Opened{}, err
		}
		f := mainland(c.Map, pass)
		f.Origin = c.Min
		return Opened{Field: f, SideView: true}, nil
	case !more && !broken || word[0] >= '0' && word[0] <= '9' || word[0] != '#' && strings.Contains(first, linkKey):
		// No file has just one line. A long code may have been broken over several on its way.
		for ; more && len(first) <= LongestCode; more = lines.Next() {
			first += string(lines.Bytes())
		}
		b, err := ParseCode(first)
		if err != nil {
			return Opened{}, err
		}
		return Opened{Board: &b}, nil
	}
	level, err := road.Parse(bytes.NewReader(data))
	if err != nil {
		return Opened{}, err
	}
	return Opened{Board: &Board{level.Start, max(0, road.TownIndex(level.Town))}, Solution: level.Solution}, nil
}

// mainland returns a map as a field whose ends are both in its largest region. It floods the
// regions itself, as the pathfinder labels them all in one go, which on the largest maps holds a frame.
func mainland(m *world.Map[mapfile.Tile], pass Pass) *Field {
	const floodWork = 10 // what flooding a cell counts for, as it looks at the neighbours too
	size := m.Bounds().Max
	regions := make([]int32, size.X*size.Y)
	regionOf := func(c grid.Cell) *int32 { return &regions[c.Y*size.X+c.X] }
	var region, largest, most int32
	var front []grid.Cell
	flood := func(c grid.Cell) {
		if m.Passable(c) && *regionOf(c) == 0 {
			*regionOf(c), front = region, append(front, c)
		}
	}
	for seed := range grid.Cells(m.Bounds()) {
		region++
		cells := int32(0)
		for flood(seed); len(front) > 0; cells++ {
			pass(floodWork)
			c := front[len(front)-1]
			front = front[:len(front)-1]
			for _, side := range [...]grid.Cell{{Y: 1}, {Y: -1}, {X: 1}, {X: -1}} {
				flood(c.Add(side))
			}
		}
		if pass(1); cells > most {
			largest, most = region, cells
		}
	}
	return new(fieldOf(m, func(c grid.Cell) bool {
		pass(1)
		return *regionOf(c) == largest
	}))
}

// pacedWriter counts each byte as two cells, since the tile behind it was looked up. It takes all that is written to it.
type pacedWriter struct {
	file bytes.Buffer
	pass Pass
}

func (w *pacedWriter) Write(p []byte) (int, error) {
	w.pass(2 * len(p))
	return w.file.Write(p)
}

// GridFile returns the field as a grid map.
func (e *MapEditor) GridFile(pass Pass) []byte {
	w := pacedWriter{pass: pass}
	_ = mapfile.WriteGrid(&w, e.Map)
	return w.file.Bytes()
}

// CollisionFile returns the field's walls as a collision file.
func (e *MapEditor) CollisionFile(pass Pass) []byte {
	w := pacedWriter{pass: pass}
	_ = mapfile.WriteCollision(&w, mapfile.Collision{Map: e.Map, Min: e.Origin})
	return w.file.Bytes()
}
