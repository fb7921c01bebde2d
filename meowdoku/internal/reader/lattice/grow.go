package lattice

import (
	"image"
	"math"

	"github.com/asobi/asobi/meowdoku/internal/reader/numeric"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

// A grower spreads a block of cells from a seed, one strip (a row or a column) at a time.
type grower struct {
	pic     *picture.Picture
	samples int             // for each bin of a profile
	block   image.Rectangle // in cells; the seed is cell (0, 0)
	seed    Homography      // from pixels to cells
	view
	onPaper  bool // whether lines may bow, and have wide gaps between their dashes
	lines    map[side]line
	measured int     // lines, in all
	faint    float32 // the contrast from which a line counts in full
}

const (
	minSupport    = .55            // the share of a strip's sides that must show a line
	someSupport   = minSupport / 2 // less is chance, as from text beside a board
	faintestLine  = 4              // levels of contrast; JPEG ripples are about as strong
	faintShare    = .4             // of the contrast of the block's weaker lines
	clearStep     = 25             // levels; two colours that meet so sharply need no line between them
	lineTolerance = .13            // cells from where it is expected; the nearer half counts in full
	minVisible    = .3             // cells from a cell's middle that must lie in the picture
	minPitch      = 6              // pixels; a smaller cell is all line
)

func newGrower(pic *picture.Picture, cell Frame, samples int) *grower {
	cell.Origin.X, cell.Origin.Y = cell.At(-.5, -.5)
	seed := cell.homography().inverse()
	g := &grower{pic: pic, samples: samples, block: image.Rect(0, 0, 1, 1), seed: seed, view: flatView(seed), lines: map[side]line{}}
	g.refit()
	return g
}

// grids yields the grid that grows on a flat sheet, if any. Unless that is a whole one, it grows on as on paper.
func (g *grower) grids(yield func(Grid) bool) {
	if g.grow() {
		if grid := g.grid(); !yield(grid) || !grid.Frayed {
			return
		}
	}
	if min(g.block.Dx(), g.block.Dy()) < MinSize-1 || max(g.block.Dx(), g.block.Dy()) > MaxSize+maxSurplus {
		return
	}
	g.onPaper, g.samples = true, max(g.samples, carefulSamples)
	clear(g.lines)
	if g.remeasure(); g.grow() {
		yield(g.grid())
	}
}

// grow adds the best supported strip while there is one, and reports whether the result is a board's shape.
func (g *grower) grow() bool {
	for max(g.block.Dx(), g.block.Dy()) <= MaxSize+maxSurplus {
		around := stripsAround(g.block)
		best, support := g.strongest(around[:], true)
		if support < minSupport {
			return g.finish()
		}
		g.block = g.block.Union(best.Rectangle)
		g.refit()
	}
	return false
}

func (g *grower) strongest(strips []strip, withEnds bool) (best strip, most float64) {
	for _, s := range strips {
		if support := g.support(s, withEnds); support > most {
			best, most = s, support
		}
	}
	return best, most
}

func (g *grower) weakest(strips []strip) (worst strip, least float64) {
	least = math.Inf(1)
	for _, s := range strips {
		if support := g.support(s, false); support < least {
			worst, least = s, support
		}
	}
	return worst, least
}

// support returns the share of the sides between a strip's cells that show a line where one is expected,
// or 0 if the strip leaves the picture.
func (g *grower) support(s strip, withEnds bool) float64 {
	if !g.visible(s.Min) || !g.visible(s.Max.Sub(image.Pt(1, 1))) {
		return 0
	}
	return g.lineShare(s, withEnds)
}

func (g *grower) lineShare(s strip, withEnds bool) float64 {
	var sum, count float64
	for side := range sidesIn(s.Rectangle, withEnds) {
		if side.horizontal != s.column {
			continue
		}
		line := g.line(side)
		placed := max(0, min(1, 2-2*g.miss(side, line.centre)/lineTolerance))
		sum += max(placed*ramp(line.contrast, g.faint), ramp(line.step, clearStep))
		count++
	}
	return sum / count
}

// miss returns how many cells a point in the picture lies from where the fit puts a side's line.
func (g *grower) miss(s side, at Point) float64 { return math.Abs(s.across(g.inCells(at))) }

// ramp rises from 0 at a third of full to 1 at full.
func ramp(value, full float32) float64 { return float64(max(0, min(1, 1.5*value/full-.5))) }

func (g *grower) visible(cell image.Point) bool {
	f := g.frameAt(Point{float64(cell.X) + .5, float64(cell.Y) + .5})
	for _, d := range [...]Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		if !g.pic.Contains(f.At(d.X*minVisible, d.Y*minVisible)) {
			return false
		}
	}
	return f.Pitch() >= minPitch && f.U.cross(f.V) > 0
}

func (g *grower) line(s side) line {
	line, seen := g.lines[s]
	if !seen {
		f := s.frame(&g.view)
		line = measureLine(g.pic, &f, g.samples, g.onPaper)
		g.lines[s] = line
		g.measured++
	}
	return line
}

// refit fits the grid to the lines in the block.
func (g *grower) refit() {
	sightings := g.sightings()
	next := flatView(refit(g.seed, &g.view, sightings, anyView))
	if g.onPaper {
		next.curl = fitCurl(next.toCells, &g.view, middleOf(g.block), sightings)
	}
	g.view = next
}

// sightings returns the block's clear lines, once it has set how faint those may be.
func (g *grower) sightings() []sighting {
	// Its outline helps while the block is small, but a board's frame is thicker than its lines and lies further out.
	withOutline := min(g.block.Dx(), g.block.Dy()) < MinSize
	contrasts := make([]float32, 0, len(g.lines))
	for s := range sidesIn(g.block, withOutline) {
		contrasts = append(contrasts, g.line(s).contrast)
	}
	g.faint = max(faintestLine, faintShare*numeric.Quantile(contrasts, .25))
	sightings := make([]sighting, 0, len(contrasts))
	for s := range sidesIn(g.block, withOutline) {
		if line := g.line(s); line.contrast >= g.faint {
			sightings = append(sightings, sighting{s, line.centre})
		}
	}
	return sightings
}

// covers reports whether a cell like this one is part of the block.
func (g *grower) covers(cell Frame) bool {
	const tolerance = .2 // cells; a mark shifts a patch by less, and a grid of another pitch by more
	at := g.inCells(cell.Origin)
	col, row := math.Floor(at.X), math.Floor(at.Y)
	next := g.inCells(cell.Origin.plus(cell.U).plus(cell.V))
	return image.Pt(int(col), int(row)).In(g.block) &&
		at.minus(Point{col + .5, row + .5}).length() < tolerance && next.minus(at).minus(Point{1, 1}).length() < 2*tolerance
}
