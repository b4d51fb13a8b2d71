package workshop

import (
	"hash/crc32"
	"image"
	"strings"
	"unicode"

	"homeward/world/grid"
	"homeward/world/road"
)

// A code is a string of bits, five to a letter; docs/workshop.md lays them out.
const (
	// alphabet leaves out I, L, O and U, which are easily misread (Crockford's base 32).
	alphabet     = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	letterBits   = 5
	checkLetters = 4
	codeVersion  = 1
	// LongestCode bounds the text that is read as a code, with its hyphens and any link around it.
	LongestCode = 1000
	// linkKey comes before the code in a link.
	linkKey = "level="
)

// bitString is written and read from its first bit on.
type bitString struct {
	letters []byte // their values
	at      int
}

func (s *bitString) put(value, bits int) {
	for bit := bits - 1; bit >= 0; bit-- {
		if s.at%letterBits == 0 {
			s.letters = append(s.letters, 0)
		}
		s.letters[s.at/letterBits] |= byte(value>>bit&1) << (letterBits - 1 - s.at%letterBits)
		s.at++
	}
}

// take reads zeros past the end.
func (s *bitString) take(bits int) (value int) {
	for range bits {
		if value <<= 1; s.at/letterBits < len(s.letters) {
			value |= int(s.letters[s.at/letterBits] >> (letterBits - 1 - s.at%letterBits) & 1)
		}
		s.at++
	}
	return value
}

func (s *bitString) putCell(c grid.Cell) { s.put(c.Y*road.MaxWidth+c.X, 6) }

func (s *bitString) takeCell() grid.Cell {
	n := s.take(6)
	return image.Pt(n%road.MaxWidth, n/road.MaxWidth)
}

// putTile spends one bit on a tile that is like the one before, six on any other bare and loose one, and ten on the rest.
func (s *bitString) putTile(t, before road.Tile) {
	switch bare := t.Ground().Tile(); t {
	case before:
		s.put(0, 1)
	case bare:
		s.put(0b10<<4|int(bare), 6)
	default:
		s.put(0b11<<8|int(t), 10)
	}
}

func (s *bitString) takeTile(before road.Tile) road.Tile {
	if s.take(1) == 0 {
		return before
	}
	return road.Tile(s.take(4 + 4*s.take(1)))
}

func checksum(letters []byte) []byte {
	var s bitString
	s.put(int(crc32.ChecksumIEEE(letters)>>12), checkLetters*letterBits)
	return s.letters
}

// Code returns the board as letters and digits, in groups of five.
func (b *Board) Code() string {
	var s bitString
	s.put(codeVersion, letterBits)
	s.put(b.Town, 3)
	s.putCell(b.Bounds().Max.Sub(image.Pt(1, 1)))
	s.putCell(b.Hunter())
	horse, exit := b.Horse()
	s.put(len(b.pack()), 3)
	for _, walker := range append([]wolf{{horse, exit}}, b.pack()...) {
		s.putCell(walker.cell)
		s.put(int(walker.heading), 2)
	}
	before := road.Grass.Tile()
	for c := range grid.Cells(b.Bounds()) {
		s.putTile(b.At(c), before)
		before = b.At(c)
	}
	var code []byte
	for i, letter := range append(s.letters, checksum(s.letters)...) {
		if i > 0 && i%5 == 0 {
			code = append(code, '-')
		}
		code = append(code, alphabet[letter])
	}
	return string(code)
}

// Link returns the address that opens a code in the game on a web page.
func Link(page, code string) string { return page + "?" + linkKey + code }

// ParseCode reads a code, alone or at the end of a link. It forgives case, spaces, hyphens, and the
// letters that look like 0 and 1. Its errors are Refusals.
func ParseCode(text string) (Board, error) {
	letters, err := codeLetters(text)
	if err != nil {
		return Board{}, err
	}
	s := bitString{letters: letters}
	if s.take(letterBits) != codeVersion {
		return Board{}, CodeTooNew
	}
	town, last := s.take(3), s.takeCell()
	b := Board{road.NewPosition(last.X+1, last.Y+1), town}
	b.PlaceHunter(s.takeCell())
	wolves := s.take(3)
	b.PlaceHorse(s.takeCell(), road.Dir(s.take(2)))
	for range wolves {
		b.PlaceWolf(s.takeCell(), road.Dir(s.take(2)))
	}
	tile := road.Grass.Tile()
	for c := range grid.Cells(b.Bounds()) {
		tile = s.takeTile(tile)
		b.Set(c, tile)
	}
	if whole := (s.at+letterBits-1)/letterBits == len(letters); !whole || last.Y >= road.MaxHeight || wolves > road.MaxWolves || !b.sound() {
		return Board{}, CodeNoBoard
	}
	return b, nil
}

// codeLetters returns the values of the letters that a code's checksum vouches for.
func codeLetters(text string) ([]byte, error) {
	if len(text) > LongestCode {
		return nil, CodeLong
	}
	if _, query, ok := strings.Cut(text, linkKey); ok {
		text, _, _ = strings.Cut(strings.ReplaceAll(query, "#", "&"), "&")
	}
	var letters []byte
	for _, r := range strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(strings.ToUpper(text)) {
		if value := strings.IndexRune(alphabet, r); value >= 0 {
			letters = append(letters, byte(value))
		} else if !unicode.In(r, unicode.White_Space, unicode.Pd, unicode.Cf) {
			return nil, CodeLetter
		}
	}
	end := len(letters) - checkLetters
	if end < 1 {
		return nil, CodeShort
	}
	if string(checksum(letters[:end])) != string(letters[end:]) {
		return nil, CodeMistyped
	}
	return letters[:end], nil
}

// sound reports whether a board made of any bits is one that a level file could hold.
func (b *Board) sound() bool {
	_, odd := b.Find(func(t road.Tile) bool { return !t.Valid() })
	return !odd && b.Town < len(road.Towns()) && b.Validate() == nil
}
