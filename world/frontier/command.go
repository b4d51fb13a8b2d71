package frontier

// Refusal is why a command cannot be done, or an order cannot go on. It is a stable id for texts.
type Refusal string

// The refusals.
const (
	GameOver     Refusal = "game-over"
	NotYours     Refusal = "not-yours"
	Unable       Refusal = "unable"
	NoMoves      Refusal = "no-moves"
	NoOrder      Refusal = "no-order"
	OffMap       Refusal = "off-map"
	Impassable   Refusal = "impassable"
	NoBoats      Refusal = "no-boats"
	Occupied     Refusal = "occupied"
	NoWay        Refusal = "no-way"
	Blocked      Refusal = "blocked"
	NotAdjacent  Refusal = "not-adjacent"
	AllExplored  Refusal = "all-explored"
	EnemySighted Refusal = "enemy-sighted"
	LastHope     Refusal = "last-hope"

	NothingToUndo Refusal = "nothing-to-undo"
	SeenTooMuch   Refusal = "seen-too-much"

	NoTarget   Refusal = "no-target"
	OutOfRange Refusal = "out-of-range"
	Struck     Refusal = "struck"
	InABoat    Refusal = "in-a-boat"
	Breached   Refusal = "breached"
	NoLoot     Refusal = "no-loot"
	AtPeace    Refusal = "at-peace"
	AtWar      Refusal = "at-war"
	Mustering  Refusal = "mustering"
	Unmet      Refusal = "unmet"
	InTruce    Refusal = "in-truce"
	Offered    Refusal = "offered"

	TooClose      Refusal = "too-close"
	SiteKept      Refusal = "site-kept"
	ForeignLand   Refusal = "foreign-land"
	NotHome       Refusal = "not-home"
	WrongGround   Refusal = "wrong-ground"
	NameTaken     Refusal = "name-taken"
	Built         Refusal = "built"
	Queued        Refusal = "queued"
	QueueFull     Refusal = "queue-full"
	Outdated      Refusal = "outdated"
	NeedsTech     Refusal = "needs-tech"
	NeedsBuilding Refusal = "needs-building"
	NeedsPeople   Refusal = "needs-people"
	NoRoom        Refusal = "no-room"
	NoGold        Refusal = "no-gold"
	NoGoods       Refusal = "no-goods"
	BoughtAlready Refusal = "bought-already"
	KnownAlready  Refusal = "known-already"
	Uncharted     Refusal = "uncharted"
)

func (r Refusal) Error() string { return "refused: " + string(r) }

// err returns the refusal as an error, which is nil for none.
func (r Refusal) err() error {
	if r == "" {
		return nil
	}
	return r
}

// Command is something that the active player asks for.
type Command interface {
	// check returns "" if the command can be done. It changes nothing.
	check(g *Game) Refusal
	apply(g *Game)
}

// Check returns the Refusal that Do would, or nil.
func (g *Game) Check(c Command) error {
	if g.Over() {
		return GameOver
	}
	return c.check(g).err()
}

// Do carries out a command and returns what came of it, in a slice that the next Do writes over.
// A refused command changes nothing.
func (g *Game) Do(c Command) ([]Report, error) {
	if err := g.Check(c); err != nil {
		return nil, err
	}
	g.reports = g.reports[:0]
	g.applyUndoably(c)
	g.relink()
	return g.reports, nil
}

// afford says what the player lacks for a price.
func (p *Player) afford(price Purse) Refusal {
	switch rest := p.Purse.plus(price, -1); {
	case rest.Gold < 0:
		return NoGold
	case rest.Timber < 0 || rest.Iron < 0:
		return NoGoods
	}
	return ""
}

func (p *Player) earn(y Yield) {
	p.Purse.Gold, p.Science = min(maxAmount, p.Purse.Gold+y.Gold), min(maxAmount, p.Science+y.Science)
}
