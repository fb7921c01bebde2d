package drawing

import (
	"image/color"
	"math"
	"slices"
)

// palette has a colour for each of 26 regions. Each is near the colour that its word calls to
// mind, and was moved from there until no other looks like it to a red-green blind eye, which
// tells them apart by lightness and by yellow against blue. The earlier ones are furthest apart.
var palette = [...]uint32{
	0xFCBAD1, // pink
	0x80D1FD, // light blue
	0xFFE55C, // yellow
	0x67C783, // green
	0xAF86E0, // purple
	0xF89E42, // orange
	0x9D9D9C, // grey
	0xF5615D, // red
	0x3D78E0, // blue
	0x966134, // brown
	0xC2E57E, // lime
	0x008788, // teal
	0xF4E3B8, // beige
	0xDF53B4, // magenta
	0x34447C, // navy
	0x838B29, // olive
	0xB4F3D2, // mint
	0xE5D9FF, // lavender
	0x185834, // dark green
	0xB75169, // wine
	0xC49B00, // mustard
	0x4E4E4E, // dark grey
	0x00C5D9, // cyan
	0x6A3A9F, // dark purple
	0xF7B798, // peach
	0x56351D, // dark brown
}

// Colors returns a colour for each of n regions, up to 26. A region keeps
// its colour from given, unless that is missing or zero. Then it gets its own from
// the palette if none were given, and otherwise the one least like those in use.
func Colors(given []color.RGBA, n int) []color.RGBA {
	colors := make([]color.RGBA, n)
	copy(colors, given)
	inUse := slices.DeleteFunc(slices.Clone(colors), func(c color.RGBA) bool { return c == color.RGBA{} })
	for region, c := range colors {
		switch {
		case len(inUse) == 0:
			colors[region] = opaque(palette[region])
		case c == color.RGBA{}:
			colors[region] = leastLike(inUse)
			inUse = append(inUse, colors[region])
		}
	}
	return colors
}

// leastLike returns the palette's colour that is furthest from the nearest of those in use.
func leastLike(inUse []color.RGBA) color.RGBA {
	toNearest := func(rgb uint32) int {
		nearest := math.MaxInt
		for _, used := range inUse {
			nearest = min(nearest, squaredDistance(opaque(rgb), used))
		}
		return nearest
	}
	return opaque(slices.MaxFunc(palette[:], func(a, b uint32) int { return toNearest(a) - toNearest(b) }))
}
