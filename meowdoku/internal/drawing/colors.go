package drawing

import (
	"image/color"
	"slices"
)

var (
	paper = opaque(0xFFFFFF)
	ink   = opaque(0x3A303E)
	slate = opaque(0x808080) // the ground where neither of those shows

	red      = opaque(0xD6182B) // what a hint concludes
	gold     = opaque(0xFFD83D)
	amber    = opaque(0xE89A00)
	blue     = opaque(0x1F4FD0) // what it only supposes
	paleBlue = opaque(0xE4EEFF)

	fur   = opaque(0xFFFCF6)
	pink  = opaque(0xF78FA0)
	blush = opaque(0xFFD3D6)
)

func opaque(rgb uint32) color.RGBA {
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

// toward returns the colour that is percent of the way from one to another.
func toward(from, to color.RGBA, percent int) color.RGBA {
	part := func(from, to uint8) uint8 { return uint8((int(from)*(100-percent) + int(to)*percent) / 100) }
	return color.RGBA{part(from.R, to.R), part(from.G, to.G), part(from.B, to.B), 255}
}

// lightness is the luma of ITU-R BT.601, from 0 to 255.
func lightness(c color.RGBA) int { return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000 }

func squaredDistance(a, b color.RGBA) int {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return red*red + green*green + blue*blue
}

// penFor returns ink or paper, whichever shows better on c.
func penFor(c color.RGBA) color.RGBA {
	if lightness(c) < 128 {
		return paper
	}
	return ink
}

// groundFor returns the colour between the regions. It is paper, unless another shows better
// against the regions that have only the ground to part them: those that look like paper, or
// like another region, as all do on a black-and-white board.
func groundFor(colors []color.RGBA) color.RGBA {
	const (
		nearlyWhite = 242     // the lightness above which a region vanishes on paper
		alike       = 24 * 24 // over the squared distance of two spots on one page, under that of any two palette colours
	)
	contrast := func(ground color.RGBA) int {
		least := 255
		for i, c := range colors {
			hasTwin := slices.ContainsFunc(colors[:i], func(other color.RGBA) bool { return squaredDistance(c, other) < alike })
			if hasTwin || lightness(c) > nearlyWhite {
				least = min(least, max(lightness(c)-lightness(ground), lightness(ground)-lightness(c)))
			}
		}
		return least
	}
	return slices.MaxFunc([]color.RGBA{paper, ink, slate}, func(a, b color.RGBA) int { return contrast(a) - contrast(b) })
}

// faded returns c sunk toward the ground: far enough to stand back, and not so far as to lose its hue.
func faded(c, ground color.RGBA) color.RGBA {
	if ground == paper {
		return toward(c, ground, 68)
	}
	return toward(c, ground, 36) // darkening shows much sooner, and the channels must stay darker still
}
