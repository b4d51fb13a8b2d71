package world

import (
	"errors"

	"homeward/world/grid"
)

// ErrOccupied refuses a second occupant in a cell.
var ErrOccupied = errors.New("the cell is occupied")

// Blockable is a map whose searches can be told to go round a cell. Every Map is one.
type Blockable interface {
	SetBlocked(c grid.Cell, blocked bool)
}

// Occupancy records who stands where. No cell ever holds two occupants.
type Occupancy[ID comparable] struct {
	blocks Blockable
	who    map[grid.Cell]ID
	where  map[ID]grid.Cell
}

// NewOccupancy returns an empty record whose occupants block the searches of a map.
// With nil, they block nothing.
func NewOccupancy[ID comparable](blocks Blockable) *Occupancy[ID] {
	return &Occupancy[ID]{blocks: blocks, who: map[grid.Cell]ID{}, where: map[ID]grid.Cell{}}
}

// At returns who stands on c.
func (o *Occupancy[ID]) At(c grid.Cell) (id ID, ok bool) {
	id, ok = o.who[c]
	return id, ok
}

// Where returns the cell that id stands on.
func (o *Occupancy[ID]) Where(id ID) (c grid.Cell, ok bool) {
	c, ok = o.where[id]
	return c, ok
}

// Place puts id on c, taking it from wherever it stood. If another stands there, it changes
// nothing and returns ErrOccupied. Whether the ground suits id is for the caller to judge.
func (o *Occupancy[ID]) Place(id ID, c grid.Cell) error {
	if other, taken := o.who[c]; taken && other != id {
		return ErrOccupied
	}
	o.Remove(id)
	o.who[c], o.where[id] = id, c
	o.setBlocked(c, true)
	return nil
}

// Remove takes id off the map, if it is there.
func (o *Occupancy[ID]) Remove(id ID) {
	if c, ok := o.where[id]; ok {
		delete(o.who, c)
		delete(o.where, id)
		o.setBlocked(c, false)
	}
}

// Swap exchanges the cells of two occupants. It does nothing unless both are on the map.
func (o *Occupancy[ID]) Swap(a, b ID) {
	cellA, hasA := o.where[a]
	cellB, hasB := o.where[b]
	if hasA && hasB {
		o.where[a], o.where[b] = cellB, cellA
		o.who[cellA], o.who[cellB] = b, a
	}
}

func (o *Occupancy[ID]) setBlocked(c grid.Cell, blocked bool) {
	if o.blocks != nil {
		o.blocks.SetBlocked(c, blocked)
	}
}
