package lattice

import "maps"

// maxSurplus is how many strips of what stands around a board may pass for its own.
const maxSurplus = 2

// square settles the block's outermost strips. They are judged by their inner sides
// alone, since the buttons and panels around a board often line up with its ends.
func (g *grower) square() bool {
	for range 2*maxSurplus + 1 {
		width, height := g.block.Dx(), g.block.Dy()
		if min(width, height) < MinSize-1 || max(width, height)-min(width, height) > maxSurplus {
			return false
		}
		inner, outer := stripsAround(g.block.Inset(1)), stripsAround(g.block)
		for i := range inner {
			inner[i] = inner[i].stretchedAcross(g.block)
		}
		removable, addable := inner[:], outer[:0]
		if width > height {
			removable, addable = inner[:2], outer[2:]
		} else if height > width {
			removable, addable = inner[2:], outer[:2]
		}
		weakest, least := g.weakest(removable)
		strongest, most := g.strongest(addable, false)
		const beyondDoubt = .85
		switch {
		case width == height && least >= minSupport/2:
			return width >= MinSize && width <= MaxSize
		case least+most > 1 && most >= minSupport/2:
			g.block = g.block.Union(strongest.Rectangle)
		case least < beyondDoubt:
			g.block = weakest.removedFrom(g.block)
		default:
			return false
		}
		g.refit(false)
	}
	return false
}

// cutOff reports whether the grid runs on into the picture's edge, so that the block is only a part of it.
func (g *grower) cutOff() bool {
	const (
		minCells, minPixels = .1, 4 // of a strip that must show: JPEG carries a line a few pixels into a margin
		runsOn              = .8    // the share of its lines
	)
	for _, s := range stripsAround(g.block) {
		middle := Point{float64(s.Min.X+s.Max.X) / 2, float64(s.Min.Y+s.Max.Y) / 2}
		inward := Point{float64(g.block.Min.X+g.block.Max.X) / 2, float64(g.block.Min.Y+g.block.Max.Y) / 2}.minus(middle)
		frame := g.toPixels.frameAt(middle)
		minDepth := max(minCells, minPixels/frame.Pitch())
		probe := g.toPixels.Apply(middle.plus(inward.times((.5 - minDepth) / inward.length())))
		if g.pic.Contains(probe.X, probe.Y) && g.lineShare(s, false) > runsOn {
			return true
		}
	}
	return false
}

// forgetDisplaced drops the lines that were looked for, or found, away from where the fit now puts them.
func (g *grower) forgetDisplaced() {
	maps.DeleteFunc(g.lines, func(s side, line Line) bool {
		return max(g.miss(s, line.sought), g.miss(s, line.centre)) > binWidth
	})
}

// remeasure measures the lines again where the fit now puts them, until the fit comes to rest.
// It reports whether most sides then show a line just there, as they do not in a grid of chance alignments.
func (g *grower) remeasure() bool {
	const rounds, atRest, minInPlace = 3, .03, .6
	for range rounds {
		before := g.toPixels
		g.seed = g.toCells // the first cell's guess would hold a small board back
		g.forgetDisplaced()
		g.refit(false)
		var moved float64
		for _, corner := range cornersOf(g.block) {
			moved = max(moved, g.toCells.Apply(before.Apply(corner)).minus(corner).length())
		}
		if moved < atRest {
			break
		}
	}
	g.place(straightened(g.toCells, g.block, g.sightings(false)))
	placed := map[bool]float64{}
	for s := range sidesIn(g.block, false) {
		if g.inPlace(s) {
			placed[s.horizontal]++
		}
	}
	return min(placed[true], placed[false]) >= minInPlace*float64(g.block.Dx()*(g.block.Dx()-1))
}

func (g *grower) inPlace(s side) bool {
	const tolerance = .05 // cells
	line := g.line(s)
	return line.step >= clearStep || line.contrast >= g.faint && g.miss(s, line.centre) < tolerance
}

func (g *grower) grid() Grid {
	n, corner := g.block.Dx(), g.block.Min
	shift := Homography{{1, 0, float64(corner.X)}, {0, 1, float64(corner.Y)}, {0, 0, 1}}
	around := stripsAround(g.block)
	_, beyond := g.strongest(around[:], false)
	grid := Grid{Size: n, Left: make([]Line, n*n), Above: make([]Line, n*n), Frayed: beyond > minSupport/2, toPixels: g.toPixels.after(shift)}
	for s := range sidesIn(g.block, false) {
		line := g.line(s)
		line.Missing = line.contrast < g.faint/3 && line.step < clearStep/3
		if cell := (s.row-corner.Y)*n + s.col - corner.X; s.horizontal {
			grid.Above[cell] = line
		} else {
			grid.Left[cell] = line
		}
	}
	return grid
}
