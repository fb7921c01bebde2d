package borders

import (
	"image"
	"image/color"
	"math"
	"slices"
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

func TestEqualHairlinesWeighTheSameAnywhere(t *testing.T) {
	const side, paper = 160, 240
	img := image.NewGray(image.Rect(0, 0, side, side))
	for i := range img.Pix {
		if i%side != side/2 {
			img.Pix[i] = paper
		}
	}
	for _, pitch := range []float64{40, 77, 130} {
		var weights []float64
		for tenth := range 10 {
			frame := lattice.Frame{Origin: lattice.Point{X: side/2 + float64(tenth)/10, Y: side / 2}, U: lattice.Point{X: pitch}, V: lattice.Point{Y: pitch}}
			weights = append(weights, weigh(picture.New(img), &frame, paper, paper))
		}
		if slices.Max(weights) > 1.1*slices.Min(weights) {
			t.Errorf("at a pitch of %v the weights are %.4f", pitch, weights)
		}
	}
}

func TestEncloseRefusesManyWallsThatEncloseNothing(t *testing.T) {
	const size = 6
	for walls, want := range map[int]bool{0: true, 1: true, 4: false} {
		var links []Link // each region is a box of two rows and three columns
		for cell := range size * size {
			row, col := cell/size, cell%size
			left, above := Link{A: cell - 1, B: cell, Weight: .02}, Link{A: cell - size, B: cell, Weight: .02}
			if col == 3 {
				left.Weight = .08
			}
			if row%2 == 0 {
				above.Weight = .08
			} else if col%3 == 0 && row/2*2+col/3 < walls {
				above.Weight = .09
			}
			if col > 0 {
				links = append(links, left)
			}
			if row > 0 {
				links = append(links, above)
			}
		}
		if _, got := Enclose(size, links); got != want {
			t.Errorf("%d walls give regions: %v, want %v", walls, got, want)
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
