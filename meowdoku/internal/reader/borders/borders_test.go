package borders

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

func TestWeightIsTheWidthOfSolidInk(t *testing.T) {
	const pitch, paper = 100, 240
	// Each gives a pixel's level, by its place from the middle of an upright side.
	for name, tc := range map[string]struct {
		level func(x, y int) uint8
		want  float64
	}{
		"solid":            {stroke(2, 0, paper), .04},
		"blurred":          {stroke(4, paper/2, paper), .04},
		"shaded beside it": {stroke(2, 0, paper-30), .04},
		"touched by a mark": {func(x, y int) uint8 {
			if y < -12 && x > 0 {
				return 0
			}
			return stroke(2, 0, paper)(x, y)
		}, .04},
	} {
		img := image.NewGray(image.Rect(0, 0, pitch, pitch))
		for i := range img.Pix {
			img.SetGray(i%pitch, i/pitch, color.Gray{tc.level(i%pitch-pitch/2, i/pitch-pitch/2)})
		}
		side := lattice.Frame{Origin: lattice.Point{X: pitch/2 + .5, Y: pitch / 2}, U: lattice.Point{X: pitch}, V: lattice.Point{Y: pitch}}
		if got := weigh(picture.New(img), &side, paper, paper); math.Abs(got-tc.want) > .005 {
			t.Errorf("%s: weight %.3f, want %v", name, got, tc.want)
		}
	}
}

func stroke(reach int, ink, beside uint8) func(x, y int) uint8 {
	return func(x, _ int) uint8 {
		if x >= -reach && x < reach {
			return ink
		}
		return beside
	}
}
