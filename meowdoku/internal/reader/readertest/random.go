package readertest

import (
	"image"
	"image/color"
	"math/rand/v2"
)

func between(rng *rand.Rand, least, most float64) float64 { return least + (most-least)*rng.Float64() }

// WithRandomPen returns a style with no colours, whose paper and lines come from rng.
func WithRandomPen(rng *rand.Rand) Style {
	s := Print
	s.Name, s.Paper = "random pen", mix(white, color.RGBA{190, 185, 170, 255}, rng.Float64())
	s.Line, s.LineWidth = grey(uint8(rng.IntN(140))), between(rng, .01, .04)
	s.Border, s.BorderWidth = grey(uint8(rng.IntN(50))), max(.06, s.LineWidth*between(rng, 2.2, 4.5))
	if rng.IntN(3) == 0 {
		s.Dash = between(rng, .04, .16)
		s.Gap = s.Dash * between(rng, .5, 1.3)
	}
	if rng.IntN(4) == 0 {
		for _, c := range []*color.RGBA{&s.Page, &s.Paper, &s.Line, &s.Border, &s.Ink} {
			*c = color.RGBA{255 - c.R, 255 - c.G, 255 - c.B, 255}
		}
	}
	return s
}

// WithRandomSigns returns the style with a cat and a cross from rng.
func (s Style) WithRandomSigns(rng *rand.Rand) Style {
	stroke := between(rng, .025, .06)
	cats := []Sign{
		Star(between(rng, .2, .42)),
		Star(between(rng, .3, .42)).Hollow(stroke),
		Disc(between(rng, .24, .38)),
		Disc(between(rng, .18, .36)).Hollow(stroke),
		Text(string("QOSC*@"[rng.IntN(6)]), between(rng, .3, .55)),
		Crown.Moved(0, 0, 0, between(rng, .75, 1.4)),
	}
	crosses := []Sign{
		Cross(between(rng, .06, .15), stroke),
		Cross(between(rng, .15, .36), 1.5*stroke),
		Disc(between(rng, .045, .13)),
		Text(string("xX"[rng.IntN(2)]), between(rng, .25, .5)),
	}
	s.Cat, s.Cross = cats[rng.IntN(len(cats))], crosses[rng.IntN(len(crosses))]
	return s
}

// InPencil returns the scene with each mark drawn by hand: grey, and a little out of place, turn and size.
func (s Scene) InPencil() Scene {
	rng := rand.New(rand.NewPCG(s.Seed, 5))
	signs := map[image.Point]Sign{}
	for _, cells := range [][]image.Point{s.Cats, s.Crosses} {
		for _, at := range cells {
			signs[at] = s.signAt(at).Moved(between(rng, -.08, .08), between(rng, -.08, .08), between(rng, -.2, .2), between(rng, .75, 1)).In(grey(90))
		}
	}
	s.Signs = signs
	return s
}
