package drawing

import (
	"image/color"
	"math"
	"slices"
)

// palette has a colour for each of 26 regions. The earlier ones are the easiest to tell apart.
var palette = [...]uint32{
	0xF59AA8, 0x7FBCF0, 0xFAD766, 0x8FD39A, 0xB9A0EC, 0xFBAE6E, 0x5FC9C9, 0xC9CDD6, 0xD5E87E,
	0xE678BE, 0xB58F72, 0x7484DC, 0xEA6E62, 0x4FA377, 0xFBD3E8, 0xB5EEF0, 0x7F8C99, 0xC9A93A,
	0xA565C4, 0xF3E2BE, 0x3D93BD, 0x94B043, 0xB25877, 0xD9813A, 0x3F7878, 0x66588F,
}

// Colors returns an opaque colour for each of n regions, up to 26. A region keeps
// its colour from given, unless that is missing or zero. Then it gets its own from
// the palette if none were given, and otherwise the one least like those in use.
func Colors(given []color.RGBA, n int) []color.RGBA {
	colors := make([]color.RGBA, n)
	copy(colors, given)
	var inUse []color.RGBA
	for region, c := range colors {
		if c != (color.RGBA{}) {
			colors[region].A = 255
			inUse = append(inUse, c)
		}
	}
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

func opaque(rgb uint32) color.RGBA {
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

func leastLike(inUse []color.RGBA) (best color.RGBA) {
	farthest := -1
	for _, rgb := range palette {
		c, nearest := opaque(rgb), math.MaxInt
		for _, used := range inUse {
			r, g, b := int(c.R)-int(used.R), int(c.G)-int(used.G), int(c.B)-int(used.B)
			nearest = min(nearest, r*r+g*g+b*b)
		}
		if nearest > farthest {
			best, farthest = c, nearest
		}
	}
	return best
}

func lightness(c color.RGBA) uint8 { return color.GrayModel.Convert(c).(color.Gray).Y }

// isDark reports whether paper shows better on c than ink does.
func isDark(c color.RGBA) bool { return lightness(c) < 128 }

// groundFor returns the colour between the regions: paper, unless a region would vanish on it.
func groundFor(colors []color.RGBA) color.RGBA {
	const nearlyWhite = 242
	if slices.ContainsFunc(colors, func(c color.RGBA) bool { return lightness(c) > nearlyWhite }) {
		return ink
	}
	return paper
}
