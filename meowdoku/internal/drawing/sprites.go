package drawing

import (
	"image/color"
	"math"
)

// drawn makes a figure of a shape. Functions cannot be compared, but pointers to them can.
func drawn(s shape) figure { return &s }

var (
	cat      = catIn(ink, fur, pink, blush)
	ghostCat = catIn(blue, paleBlue, blue, paleBlue)
)

// catIn returns a pale face with a dark outline, so that it shows on any colour.
func catIn(line, coat, skin, cheeks color.RGBA) sprite {
	ear := triangle(point{0.07, -0.13}, point{0.22, -0.25}, point{0.235, -0.02})
	head := union(ellipse(point{0, 0.055}, 0.285, 0.225), ear.grown(0.025).mirrored())
	innerEar := triangle(point{0.15, -0.145}, point{0.203, -0.19}, point{0.208, -0.105})
	mouth := stroke(0.018, point{0, 0.1}, point{0, 0.128}, point{0.018, 0.15}, point{0.043, 0.154}, point{0.064, 0.138})
	whiskers := union(stroke(0.018, point{0.235, 0.075}, point{0.355, 0.055}), stroke(0.018, point{0.23, 0.125}, point{0.345, 0.15}))
	return sprite{
		{drawn(head.grown(0.028)), line},
		{drawn(head), coat},
		{drawn(innerEar.grown(0.012).mirrored()), skin},
		{drawn(ellipse(point{0.165, 0.125}, 0.045, 0.03).mirrored()), cheeks},
		{drawn(union(ellipse(point{0.115, 0.035}, 0.034, 0.043), mouth, whiskers).mirrored()), line},
		{drawn(union(disc(point{0.125, 0.02}, 0.012), disc(point{-0.105, 0.02}, 0.012))), coat},
		{drawn(triangle(point{-0.018, 0.08}, point{0.018, 0.08}, point{0, 0.098}).grown(0.011)), skin},
	}
}

// A new cat stands on a burst: golden, unless it is only supposed.
var (
	rays      = sprite{{drawn(burst.grown(0.025)), red}, {drawn(burst), gold}}
	ghostRays = sprite{{rays[0].figure, blue}, {rays[1].figure, paper}}
)

var burst shape = func(p point) float64 {
	const points, radius, depth = 12, 0.415, 0.035
	return length(p.x, p.y) - radius - depth*math.Cos(points*math.Atan2(p.y, p.x))
}

func saltire(centre point, arm, width float64) shape {
	x, y := centre.x, centre.y
	return union(stroke(width, point{x - arm, y - arm}, point{x + arm, y + arm}), stroke(width, point{x + arm, y - arm}, point{x - arm, y + arm}))
}

// The player's crosses are small and faint, so that a board full of them still shows its cats.
var (
	plainCross = drawn(saltire(point{}, 0.115, 0.07))
	smallCross = drawn(saltire(point{}, 0.085, 0.045))
)

func cross(f figure, fill color.RGBA, faded bool) layer {
	if faded {
		return layer{f, toward(fill, penFor(fill), 32)}
	}
	return layer{f, toward(fill, penFor(fill), 65)}
}

// A linedCross has a lining of paper, so that it shows on any colour, and to any eye.
type linedCross struct{ lining, core figure }

func lined(s shape) linedCross { return linedCross{drawn(s.grown(0.04)), drawn(s)} }

func (l linedCross) in(c color.RGBA) sprite {
	return sprite{{l.lining, paper}, {l.core, c}}
}

var (
	boldCross   = lined(saltire(point{}, 0.17, 0.125))
	slimCross   = lined(saltire(point{}, 0.11, 0.07))
	cornerCross = lined(saltire(point{0.245, 0.245}, 0.135, 0.11))
)

// hollowCross is only supposed, and differs from a proven one by more than its colour.
var hollowCross = append(lined(saltire(point{}, 0.17, 0.16)).in(blue), layer{drawn(saltire(point{}, 0.17, 0.055)), paleBlue})

// The rings are dark with a pale lining, so that they show on any colour.
var (
	box = sprite{
		{drawn(roundedSquare(0.405, 0.125).outline(0.06)), paper},
		{drawn(roundedSquare(0.445, 0.16).outline(0.055)), ink},
	}
	circle = sprite{
		{drawn(disc(point{}, 0.345).outline(0.085)), paper},
		{drawn(disc(point{}, 0.365).outline(0.045)), ink},
	}
)
