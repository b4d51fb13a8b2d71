package monkey

import (
	"bytes"
	"image"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"homeward/game"
	"homeward/game/gfx"
	"homeward/game/lang"
	"homeward/game/port"
	"homeward/world/workshop"
)

// disturb now and then does one of the things that come from the system or the settings, and reports whether it has.
func (m *monkey) disturb() bool {
	env := m.Game.Env()
	settings := env.Settings()
	switch roll := m.luck.IntN(10_000); {
	case roll >= 160:
		return false
	case roll >= 150:
		settings.Keys.Bind(m.screenAction(), m.anyKey())
		env.ChangeSettings(settings)
	case roll >= 110:
		m.resize()
	case roll >= 100:
		env.Display.Density = oneOf(m.luck, 1, 1.25, 1.5, 2, 2.625, 3)
	case roll >= 85:
		settings.Size = oneOf(m.luck, gfx.Sizes()...)
		env.ChangeSettings(settings)
	case roll >= 65:
		m.hands.Unfocused = true
		m.hands.after(m.grip(), func() { m.hands.Unfocused = false })
	case roll >= 35:
		m.Game.Back()
	case roll >= 25:
		m.Game.Suspend()
	case roll >= 15:
		return m.bringFile()
	case roll >= 8:
		m.turn()
	case roll >= 4:
		settings.Language = oneOf(m.luck, lang.All()...)
		env.ChangeSettings(settings)
	case roll >= 2:
		m.Game.Suspend()
		fallthrough
	default:
		m.restart(m.anyRoute())
	}
	return true
}

func (m *monkey) resize() {
	screen := oneOf(m.luck,
		gfx.Display{Pixels: image.Pt(640, 360), Density: 1},
		gfx.Display{Pixels: image.Pt(844, 390), Density: 1},
		gfx.Display{Pixels: image.Pt(3*844, 3*390), Density: 3, Insets: gfx.Insets{Left: 47, Right: 47, Bottom: 21}},
		gfx.Display{Pixels: image.Pt(2*gfx.MinWidth, 2*gfx.MinHeight), Density: 1},
		gfx.Display{Pixels: image.Pt(1280, 720), Density: 1},
		gfx.Display{Pixels: image.Pt(1920, 1080), Density: 1},
		gfx.Display{Pixels: image.Pt(m.luck.Between(300, 1300), m.luck.Between(200, 800)), Density: 1},
		gfx.Display{Pixels: image.Pt(m.luck.Between(1000, 3840), m.luck.Between(600, 2160)), Density: 2},
	)
	display := &m.Game.Env().Display
	screen.Size = display.Size
	*display = screen
}

func (m *monkey) turn() {
	d := &m.Game.Env().Display
	d.Pixels = image.Pt(d.Pixels.Y, d.Pixels.X)
	d.Insets = gfx.Insets{Left: d.Insets.Top, Top: d.Insets.Left, Right: d.Insets.Bottom, Bottom: d.Insets.Right}
}

// bringFile drops or pastes something, which takes the player to the title or the Workshop, and so is
// rare anywhere else.
func (m *monkey) bringFile() bool {
	if _, opens := m.Game.Scene().(game.Opener); !opens && m.luck.Chance(75) {
		return false
	}
	f := m.anyFile()
	if m.luck.Chance(50) {
		f.Data = m.spoil(bytes.Clone(f.Data))
	}
	switch roll := m.luck.IntN(10); {
	case roll == 0:
		m.Game.Env().Receive(port.File{Name: strings.Repeat("W", 80) + f.Name}, port.ErrTooLarge)
	case roll < 3:
		m.port.Copy(string(f.Data), m.Check)
		m.hands.key(ebiten.KeyControlLeft, 2)
		return m.hands.key(ebiten.KeyV, 1)
	default:
		m.Game.Env().Receive(f, nil)
	}
	return true
}

// anyFile is a sample, or one that this game has written.
func (m *monkey) anyFile() port.File {
	board := workshop.FirstBoard()
	files := []port.File{
		{Name: "grid.map", Data: []byte("type octile\nheight 3\nwidth 4\nmap\n..@.\n.3@.\n....\n")},
		{Name: "cell.map", Data: []byte("type octile\nheight 1\nwidth 1\nmap\n.\n")},
		{Name: "wall.map", Data: []byte("type octile\nheight 1\nwidth 2\nmap\n@@\n")},
		{Name: "collision.txt", Data: []byte("-2\n2\n0\n3\n00000\n00000\n00100\n11110\n")},
		{Name: "level.txt", Data: []byte("id a\nboard\n- _ H\n. - .\nhorse a1 E\nhunter a2\n")},
		{Data: []byte(board.Code())},
	}
	exports, err := fs.Glob(m.port.Exports(), "*")
	m.Check(err)
	for _, name := range exports {
		f, err := port.Read(m.port.Exports(), name)
		m.Check(err)
		files = append(files, f)
	}
	m.Game.Env().Store.Flush()
	for _, name := range slices.Sorted(maps.Keys(m.medium)) {
		files = append(files, port.File{Name: name, Data: m.medium[name]})
	}
	return oneOf(m.luck, files...)
}

// spoil damages a file, or edits one of its numbers as someone might who has deleted a save's checksum.
func (m *monkey) spoil(data []byte) []byte {
	if len(data) == 0 {
		return data
	}
	at := m.luck.IntN(len(data))
	switch m.luck.IntN(5) {
	case 0:
		return data[:at]
	case 1:
		data[at] = byte(m.luck.IntN(256))
		return data
	}
	if digit := bytes.IndexAny(data[at:], "0123456789"); digit >= 0 {
		data[at+digit] = byte('0' + m.luck.IntN(10))
	}
	return regexp.MustCompile(`"sum":"\w*",`).ReplaceAll(data, nil)
}
