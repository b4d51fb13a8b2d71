package grid

// The views of the scenes. The sprite sheets are baked for these sizes.
var (
	Farm     = Isometric(48, 24)
	Frontier = Hex(48, 30)
	Road     = Square(64, 48)
	Yard     = Square(48, 36)
)
