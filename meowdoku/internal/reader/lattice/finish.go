package lattice

import (
	"image"
	"maps"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
)

// maxSurplus is how many strips of what stands around a board may pass for its own.
const maxSurplus = 2

// finish turns a block that has stopped growing into a grid, and reports whether it is one.
func (g *grower) finish() bool {
	if !g.makeSquare() || g.cutOff() {
		return false
	}
	g.remeasure()
	if !g.onPaper {
		g.view = flatView(straightened(g.toCells, g.block, g.sightings()))
	}
	return true
}

// makeSquare adds or removes outermost strips until the block is square, and reports whether it could.
//
// A block is too long if it took in a row of buttons, and too short if a strip's lines were faint or covered.
// So the worst strip that could go is weighed against the best that could come. Each is judged
// without its ends, since the buttons and panels around a board often line up with those.
// If a strip with clear lines has to go, the grid is not square, and cutOff will say so.
func (g *grower) makeSquare() bool {
	for range 2*maxSurplus + 1 {
		width, height := g.block.Dx(), g.block.Dy()
		if min(width, height) < MinSize-1 || max(width, height)-min(width, height) > maxSurplus {
			return false
		}
		removable, addable := stripsTowardSquare(g.block)
		worst, worstSupport := g.weakest(removable)
		best, bestSupport := g.strongest(addable, false)
		switch {
		case width == height && worstSupport >= someSupport:
			return width >= MinSize && width <= MaxSize
		case bestSupport >= someSupport && 1-bestSupport < worstSupport: // adding overrules fewer sides than removing
			g.block = g.block.Union(best.Rectangle)
		default:
			g.block = worst.removedFrom(g.block)
		}
		g.refit()
	}
	return false
}

// stripsTowardSquare returns the strips whose removal, or addition, would bring a block nearer to a square.
// A square may lose any of its four.
func stripsTowardSquare(block image.Rectangle) (removable, addable []strip) {
	inner, outer := stripsAround(block.Inset(1)), stripsAround(block)
	for i := range inner {
		inner[i] = inner[i].stretchedAcross(block)
	}
	switch {
	case block.Dx() > block.Dy():
		return inner[:2], outer[2:] // columns, and rows
	case block.Dy() > block.Dx():
		return inner[2:], outer[:2]
	}
	return inner[:], nil
}

// cutOff reports whether the grid runs on into the picture's edge, so that the block is only a part of it.
func (g *grower) cutOff() bool {
	const (
		minCells, minPixels = .1, 4 // of a strip must show: JPEG carries a line a few pixels into a margin
		runsOn              = .8    // the share of its sides with a line; buttons beside a board give less
	)
	for _, s := range stripsAround(g.block) {
		middle := middleOf(s.Rectangle)
		frame := g.frameAt(middle)
		depth := max(minCells, minPixels/frame.Pitch())
		toBlock := middleOf(g.block).minus(middle)
		atDepth := g.inPixels(middle.plus(toBlock.times((.5 - depth) / toBlock.length())))
		if g.pic.Contains(atDepth.X, atDepth.Y) && g.lineShare(s, false) > runsOn {
			return true
		}
	}
	return false
}

func middleOf(block image.Rectangle) Point {
	return Point{float64(block.Min.X+block.Max.X) / 2, float64(block.Min.Y+block.Max.Y) / 2}
}

// remeasure looks for lines again where the fit now puts them, and fits again, until the fit comes to rest.
// The early lines were sought by a rough fit, and may be a mark's edge instead.
func (g *grower) remeasure() {
	const (
		rounds = 3
		atRest = .03 // cells that a corner moves; a line's own place is no surer
	)
	for range rounds {
		before := g.view
		g.seed = g.toCells // the first cell's guess would hold a small board back
		maps.DeleteFunc(g.lines, func(s side, line line) bool {
			return max(g.miss(s, line.sought), g.miss(s, line.centre)) > binWidth
		})
		g.refit()
		var moved float64
		for _, corner := range cornersOf(g.block) {
			moved = max(moved, g.inCells(before.inPixels(corner)).minus(corner).length())
		}
		if moved < atRest {
			return
		}
	}
}

// grid returns the finished block.
func (g *grower) grid() Grid {
	size, corner := g.block.Dx(), g.block.Min
	around := stripsAround(g.block)
	_, beside := g.strongest(around[:2], false)
	_, overOrUnder := g.strongest(around[2:], false)
	grid := Grid{Size: size, view: g.view, first: corner}
	grid.Frayed, grid.Partial = max(beside, overOrUnder) > someSupport, min(beside, overOrUnder) > someSupport
	var widths []float64
	for s := range sidesIn(g.block, false) {
		line := g.line(s)
		widths = append(widths, line.width)
		grid.Ruled += max(ramp(line.contrast, g.faint), ramp(line.step, clearStep))
	}
	const thicker = .78 // at least a fifth of the lines are borders
	grid.LineWidth, grid.Ruled = numeric.Quantile(widths, thicker), grid.Ruled/float64(len(widths))
	return grid
}
