package tiles

import (
	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// quality is what scales the differences of colour on one board.
type quality struct {
	noise      float32 // levels that a plain cell's pixels typically lie from its colour
	brightness float32 // 1, or less on a dimmed board
}

// tolerance is the distance within which samples count as one colour.
func (q quality) tolerance() float32 {
	const levels, noises = 14, 3 // JPEG varies a tile by less, and a line's blur by more
	return max(levels*q.brightness, noises*q.noise)
}

// contrast is the least by which a mark differs from its cell.
func (q quality) contrast() float32 {
	const levels, noises = 30, 6 // a white cross on the palest tile has more, and JPEG's ripples less
	return max(levels*q.brightness, noises*q.noise)
}

// measureQuality looks at the cells of one diagonal.
func measureQuality(pic *picture.Picture, grid *lattice.Grid, l *layout) quality {
	const (
		plainShare   = .3     // of a cell's samples are clear of the biggest cross and its blur
		fullLevel    = 190    // most cells of an undimmed board are brighter
		dimmest      = .4     // noise does not fade any further with the board
		calm, bright = .3, .6 // quantiles of the cells, which pass over those with large figures and those that a hint has lit
	)
	var cell samples
	var spreads, levels []float32
	var distances []float32
	for i := 0; i < grid.Size*grid.Size; i += grid.Size + 1 {
		frame := grid.Cell(i)
		cell.takeFace(pic, &frame, l)
		cell.takeRim(pic, &frame, l)
		ground, _ := cell.commonestOnRim(quality{brightness: 1}.tolerance())
		distances = distances[:0]
		for _, set := range [][]picture.Color{cell.rim[:], cell.face[:]} {
			for j := 0; j < len(set); j += sparseStride {
				distances = append(distances, set[j].Distance(ground))
			}
		}
		spreads, levels = append(spreads, numeric.Quantile(distances, plainShare)), append(levels, ground.Peak())
	}
	return quality{numeric.Quantile(spreads, calm), max(dimmest, min(1, numeric.Quantile(levels, bright)/fullLevel))}
}

// withoutGrain smooths a picture whose single pixels do not show a cell's colour, as in a dithered GIF or a dark photo.
func withoutGrain(pic *picture.Picture, grid *lattice.Grid, l *layout) *picture.Picture {
	const (
		maxGrain         = 14   // mean levels between one pixel and the next; dither has more, and JPEG less
		pixelsPerSide    = 10   // of pitch, for each pixel of the smoothing square
		minSide, maxSide = 3, 5 // pixels: fewer average nothing out, and more blur a thin cross away
	)
	var grains []float32
	var frame lattice.Frame
	for i := 0; i < grid.Size*grid.Size; i += grid.Size - 1 {
		frame = grid.Cell(i)
		var sum float32
		for j := 0; j < len(l.rim); j += 4 { // the top of the rim, where a step along it crosses no line
			at := l.rim[j]
			sum += pic.At(frame.At(at.u, at.v)).Distance(pic.At(frame.At(at.u+1/frame.Pitch(), at.v)))
		}
		grains = append(grains, sum/float32(len(l.rim)/4))
	}
	side := min(maxSide, int(frame.Pitch()/pixelsPerSide))
	if side < minSide || numeric.Median(grains) <= maxGrain {
		return pic
	}
	return pic.Smoothed(side)
}
