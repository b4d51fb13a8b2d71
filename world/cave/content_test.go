package cave_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"homeward/assets"
	"homeward/world/cave"
)

func TestEachDepthHasSevenRoomsAndACampAndNoneOverlap(t *testing.T) {
	rooms, camps, chests := map[cave.Depth]int{}, map[cave.Depth]bool{}, map[cave.Item]int{}
	all := whole(t).Rules.Rooms
	for i, room := range all {
		rooms[room.Depth]++
		camps[room.Depth] = camps[room.Depth] || room.Camp
		for _, thing := range room.Things() {
			if thing.Kind == cave.Chest {
				chests[thing.Item]++
			}
		}
		for _, other := range all[:i] {
			if room.Bounds.Overlaps(other.Bounds) {
				t.Errorf("%s lies over %s", room.ID, other.ID)
			}
		}
	}
	for _, depth := range []cave.Depth{cave.Mine, cave.Grotto, cave.Embers} {
		if rooms[depth] < 7 || !camps[depth] {
			t.Errorf("%v has %d rooms, and a camp: %v", depth, rooms[depth], camps[depth])
		}
	}
	if chests[cave.Boots] != 1 || chests[cave.GreatPick] != 1 || chests[cave.Prize] != 1 {
		t.Errorf("the chests hold %v", chests)
	}
}

func sampleRoom() string {
	return roomFile("######## #......# .....c.# ..*..B.# ########", "depth = 'grotto'\nthing = [{ kind = 'vein', at = [3, 3], item = 'iron' }]")
}

func TestABadRoomIsRefusedWithItsCause(t *testing.T) {
	if _, err := loadRoom(sampleRoom()); err != nil {
		t.Fatal(err)
	}
	for _, fault := range [][3]string{
		{"grotto", "attic", `line 8 (last key "depth"): "attic" is not one of: mine grotto embers`},
		{"'vein'", "'vain'", `"vain" is not one of`},
		{".B.", ".Z.", "row 4, column 6: unknown tile 'Z'"},
		{".c.#", ".c..", "row 3, column 8: the edge must be"},
		{"at = [0, 2]", "at = [2, 2]", "not on the edge"},
		{"'..*..B.#", "'.^^^^B.#", "nowhere to stand"},
		{"[3, 3]", "[3, 4]", "inside the rock"},
		{"[3, 3]", "[3, 1]", "no floor"},
		{", item = 'iron'", "", "holds nothing"},
		{"item =", "needs = 'wings', item =", "no ability"},
		{"outside", "Map002", `no Map001 with a door to "outside"`},
	} {
		if _, err := loadRoom(strings.Replace(sampleRoom(), fault[0], fault[1], 1)); err == nil || !strings.Contains(err.Error(), fault[2]) {
			t.Errorf("with %s: got %v, want %s", fault[1], err, fault[2])
		}
	}
}

func TestDoorsMustMeet(t *testing.T) {
	files := fstest.MapFS{}
	names, _ := fs.Glob(assets.Files, "cave/*")
	for _, name := range names {
		data, _ := fs.ReadFile(assets.Files, name)
		files[name] = &fstest.MapFile{Data: []byte(strings.Replace(string(data), "at = [80, 0]", "at = [80, 1]", 1))}
	}
	if _, err := cave.LoadRules(files); err == nil || !strings.Contains(err.Error(), "from Map001 to Map002 does not meet") {
		t.Errorf("got %v", err)
	}
}

// Whatever loads can be played and saved.
func FuzzRoom(f *testing.F) {
	f.Add(sampleRoom(), []byte{2, 10, 18})
	f.Add(roomFile("########## #W..%..o.# ..?.%.|..# ..m/:.T.G# ##########", "thing = [{ kind = 'cart', at = [2, 3], to = [7, 3] }, { kind = 'lift', at = [2, 1], to = [7, 2] }]"), []byte{2, 2, 26, 1})
	f.Fuzz(func(t *testing.T, file string, buttons []byte) {
		rules, err := loadRoom(file)
		if err != nil {
			return
		}
		p := newPlayer(t, rules, nil)
		for _, in := range buttons {
			p.hold(cave.Input(in), 20)
		}
		p.enter(cave.Entrance, cave.Outside)
	})
}
