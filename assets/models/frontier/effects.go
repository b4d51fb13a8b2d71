package frontier

import (
	"image"
	"math"

	"homeward/assets/models"
	"homeward/assets/models/pix"
	"homeward/world/grid"
)

const flame, ember, spark pix.Colour = 0xffa434, 0xf0582c, 0xffe878

func effects() []pix.Clip {
	missile := func(name, art string) pix.Clip {
		return pix.Pictures("missile/"+name, pix.Text(models.IconPalette(), art).Outlined())
	}
	once := func(name string, frames int, draw func(t float64) pix.Picture) pix.Clip {
		return pix.Flat("fx/"+name, frames, func(i int) pix.Picture { return draw(float64(i) / float64(frames)).Trim() })
	}
	return []pix.Clip{
		missile("arrow", "rr.......w.. .rrccccccwww rr.......w.."),
		missile("stone", "..sss.. .swsss. swssssS sssssSS ssssSSS .sSSSS. ..SSS.."),
		missile("shot", ".SSS. SwSSk SSSkk SSkkk .kkk."),
		once("slash", 5, slash), once("burst", 6, burst), once("smoke", 6, smoke), once("heal", 6, heal), once("fire", 6, fire),
	}
}

func compass(turns, radius float64) grid.Vec {
	return grid.V(pix.Wave(turns+.25), pix.Wave(turns)).Mul(radius)
}

// slash is a crescent that sweeps down from the upper left and thins away.
func slash(t float64) pix.Picture {
	return pix.Draw(image.Rect(-20, -20, 20, 20), func(x, y int) pix.Colour {
		p := grid.V(float64(x)+12, float64(y)-8)
		along := (p.Angle() + 1.75) / 2.3
		thick := 7 * (1 - t) * math.Sin(math.Pi*pix.Clamp(along))
		switch depth := 21 - p.Len(); {
		case along > .55+2.4*t || along < 1.3*t-.4 || depth < 0 || depth >= thick:
			return pix.Clear
		case depth > thick*.65:
			return spark
		}
		return pix.White
	}).Ringed(func(pix.Colour) pix.Colour { return ember })
}

// puffs is a ring of balls, with one in the middle.
func puffs(c pix.Colour, count int, reach, radius float64) pix.Picture {
	cloud := pix.Puff(c, grid.Vec{}, max(0.1, radius*1.6-reach*.6))
	for i := range count {
		cloud = pix.Stack(cloud, pix.Puff(c, compass((float64(i)+.2*spread(i, 1))/float64(count), reach), radius*(1+.25*spread(i, 2))))
	}
	return cloud
}

func burst(t float64) pix.Picture {
	reach, radius := 5+13*math.Sqrt(t), 6.5*(1-t*t)
	if t > .4 {
		return puffs(0xe0d8e0, 7, reach, radius*.8)
	}
	return pix.Stack(puffs(ember, 7, reach, radius), puffs(flame, 5, reach*.6, radius*.9), puffs(pix.Pick(t*2, pix.White, spark), 3, reach*.25, radius*.7)).Outlined()
}

func smoke(t float64) pix.Picture {
	if t == 0 {
		return pix.Stack(puffs(flame, 5, 4, 2.6), pix.Puff(pix.White, grid.Vec{}, 3.4))
	}
	return puffs(pix.White, 4, 2+6*t, 5*(1-t*t)).Move(0, -int(8*t))
}

// heal is green crosses that rise and shrink.
func heal(t float64) pix.Picture {
	const small, large = ".w. www .w.", "..ww.. ..ww.. wwwwww wwwwww ..ww.. ..ww.."
	var crosses pix.Picture
	for i, at := range [...]image.Point{{-9, 4}, {8, 8}, {0, -2}} {
		art := pix.Pick(pix.Clamp(t+.12*float64(1-i))*.99, small, large, large, small)
		crosses = pix.Stack(crosses, pix.Text(models.IconPalette(), art).Ringed(func(pix.Colour) pix.Colour { return models.Needle }).Move(at.X, at.Y-int(16*t)))
	}
	return crosses
}

// fire is a flame that stands on the pivot, under its smoke.
func fire(t float64) pix.Picture {
	tongues := pix.Draw(image.Rect(-7, -18, 7, 1), func(x, y int) pix.Colour {
		up := (1 - float64(y)) / (15 + 2*pix.Wave(2*t))
		wide := 5.4 * math.Sin(math.Pi*math.Pow(pix.Clamp(up), .55))
		heat := wide - math.Abs(float64(x)+.5-2.4*up*pix.Wave(t-up)) - 2*up
		if heat < -1 || up >= 1 {
			return pix.Clear
		}
		return pix.Pick(pix.Clamp((heat+1)/5)*.99, ember, flame, spark)
	}).Outlined()
	const soot pix.Colour = 0x686078
	return pix.Stack(pix.Puff(soot, grid.V(3+3*t, -22-8*t), 3.6*(1-t)+.4), pix.Puff(soot, grid.V(3*t, -14-8*t), 2+1.8*t), tongues)
}
