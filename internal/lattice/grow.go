package lattice

import (
	"image"
	"math"

	"github.com/asobi/asobi/internal/picture"
	"github.com/asobi/asobi/internal/stats"
)

// A grower spreads a block of cells from a seed, one strip (a row or a column) at a time.
type grower struct {
	pic               *picture.Picture
	samples           int             // for each bin of a profile
	block             image.Rectangle // in cells; the seed is cell (0, 0)
	seed              Homography      // from pixels to cells
	toCells, toPixels Homography
	lines             map[side]Line
	faint             float32 // the contrast from which a line counts in full
}

const (
	minSupport    = .55 // the share of a strip's sides that must show a line
	faintestLine  = 4   // levels of contrast; JPEG ripples are about as strong
	faintShare    = .4  // of the contrast of the block's weaker lines
	clearStep     = 25  // levels; two colours that meet so sharply need no line between them
	lineTolerance = .13 // cells from where it is expected; the nearer half counts in full
	minVisible    = .3  // cells from a cell's middle that must lie in the picture
	minPitch      = 6   // pixels
)

func newGrower(pic *picture.Picture, cell Frame, samples int) *grower {
	cell.Origin.X, cell.Origin.Y = cell.At(-.5, -.5)
	g := &grower{pic: pic, samples: samples, block: image.Rect(0, 0, 1, 1), toPixels: cell.homography(), lines: map[side]Line{}}
	g.seed = g.toPixels.inverse()
	g.toCells = g.seed
	g.refit(true)
	return g
}

// grow adds the best supported strip while there is one, and reports whether the result is a board's shape.
func (g *grower) grow() bool {
	for max(g.block.Dx(), g.block.Dy()) <= MaxSize+maxSurplus {
		around := stripsAround(g.block)
		best, support := g.strongest(around[:], true)
		if support < minSupport {
			return g.square() && !g.cutOff() && g.remeasure()
		}
		g.block = g.block.Union(best.Rectangle)
		g.refit(true)
	}
	return false
}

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
		miss := math.Abs(side.across(g.toCells.Apply(line.centre)))
		placed := max(0, min(1, 2-2*miss/lineTolerance))
		sum += max(placed*ramp(line.contrast, g.faint), ramp(line.step, clearStep))
		count++
	}
	return sum / count
}

// ramp rises from 0 at a third of full to 1 at full.
func ramp(value, full float32) float64 { return float64(max(0, min(1, 1.5*value/full-.5))) }

func (g *grower) visible(cell image.Point) bool {
	f := g.toPixels.frameAt(Point{float64(cell.X) + .5, float64(cell.Y) + .5})
	for _, d := range [...]Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		if !g.pic.Contains(f.At(d.X*minVisible, d.Y*minVisible)) {
			return false
		}
	}
	return f.Pitch() >= minPitch && f.U.cross(f.V) > 0
}

func (g *grower) line(s side) Line {
	line, seen := g.lines[s]
	if !seen {
		f := s.frame(&g.toPixels)
		line = measureLine(g.pic, &f, g.samples)
		g.lines[s] = line
	}
	return line
}

// refit fits the grid to the lines in the block. Its outline helps while the block is small,
// but a board's frame is thicker than its lines and lies further out.
func (g *grower) refit(withOutline bool) {
	withOutline = withOutline && min(g.block.Dx(), g.block.Dy()) < MinSize
	contrasts := make([]float32, 0, len(g.lines))
	for s := range sidesIn(g.block, withOutline) {
		contrasts = append(contrasts, g.line(s).contrast)
	}
	g.faint = max(faintestLine, faintShare*stats.Quantile(contrasts, .25))
	sightings := make([]sighting, 0, len(contrasts))
	for s := range sidesIn(g.block, withOutline) {
		if line := g.line(s); line.contrast >= g.faint {
			sightings = append(sightings, sighting{s, line.centre})
		}
	}
	g.toCells = refit(g.seed, g.toCells, sightings)
	g.toPixels = g.toCells.inverse()
}

// covers reports whether a cell like this one is part of the block.
func (g *grower) covers(cell Frame) bool {
	const tolerance = .2 // cells
	at := g.toCells.Apply(cell.Origin)
	col, row := math.Floor(at.X), math.Floor(at.Y)
	next := g.toCells.Apply(cell.Origin.plus(cell.U).plus(cell.V))
	return image.Pt(int(col), int(row)).In(g.block) &&
		at.minus(Point{col + .5, row + .5}).length() < tolerance && next.minus(at).minus(Point{1, 1}).length() < 2*tolerance
}

// cutOff reports whether the grid runs on into the picture's edge, so that the block is only a part of it.
func (g *grower) cutOff() bool {
	const minDepth, runsOn = .1, .8 // cells of a strip that must show; the share of its lines
	for _, s := range stripsAround(g.block) {
		middle := Point{float64(s.Min.X+s.Max.X) / 2, float64(s.Min.Y+s.Max.Y) / 2}
		inward := Point{float64(g.block.Min.X+g.block.Max.X) / 2, float64(g.block.Min.Y+g.block.Max.Y) / 2}.minus(middle)
		probe := g.toPixels.Apply(middle.plus(inward.times((.5 - minDepth) / inward.length())))
		if g.pic.Contains(probe.X, probe.Y) && g.lineShare(s, false) > runsOn {
			return true
		}
	}
	return false
}

// remeasure measures every line again where the fit now puts it, until the fit comes to rest.
// It reports whether most sides then show a line just there, as they do not in a grid of chance alignments.
func (g *grower) remeasure() bool {
	const rounds, atRest, minInPlace = 3, .03, .6
	for range rounds {
		before := g.toPixels
		clear(g.lines)
		g.refit(false)
		var moved float64
		for _, corner := range cornersOf(g.block) {
			moved = max(moved, g.toCells.Apply(before.Apply(corner)).minus(corner).length())
		}
		if moved < atRest {
			break
		}
	}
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
	return line.step >= clearStep || line.contrast >= g.faint && math.Abs(s.across(g.toCells.Apply(line.centre))) < tolerance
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
