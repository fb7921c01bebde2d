package marks

import (
	"math"
	"math/cmplx"

	"github.com/asobi/asobi/meowdoku/internal/reader/lattice"
	"github.com/asobi/asobi/meowdoku/internal/reader/tiles"
)

// sketchSide is enough to tell one digit from another, and few enough that a pixel's shift changes little.
const sketchSide = 7

// A shape is a figure's measurements, all but the first about its own centre.
type shape struct {
	offCentre float64 // cells from the cell's middle
	radius    float64 // root mean square, in cells
	solidity  float64 // its area over that of a disc of that radius, which has the most
	// The angular harmonics: each is 1 if all the ink lies in 2, 4 or 5 evenly spaced directions, and 0 for a disc.
	narrowness float64
	fourfold   complex128 // with its phase, which tells × from +
	starness   float64
	sketch     [sketchSide * sketchSide]float64 // its ink, scaled to its radius, as a unit vector
}

func measure(f *tiles.Figure) (s shape) {
	count := float64(len(f.Points))
	var centre, twofold, fivefold complex128
	for _, p := range f.Points {
		centre += complex(p.X/count, p.Y/count)
	}
	grain := f.Spacing * f.Spacing / 12 // each point stands for a small square
	across, down := grain, grain        // variances
	for _, p := range f.Points {
		d := complex(p.X, p.Y) - centre
		across, down, twofold = across+real(d)*real(d)/count, down+imag(d)*imag(d)/count, twofold+d*d
	}
	s.offCentre, s.radius = cmplx.Abs(centre), math.Sqrt(across+down)
	s.solidity = count * f.Spacing * f.Spacing / (2 * math.Pi * s.radius * s.radius)
	for _, p := range f.Points {
		// Stretched to be as wide as it is tall, the letter X is a cross like any other.
		d := complex((p.X-real(centre))/math.Sqrt(2*across), (p.Y-imag(centre))/math.Sqrt(2*down))
		if length := math.Sqrt(real(d)*real(d) + imag(d)*imag(d)); length > 0 {
			// Each point counts by its squared distance, as far ink has the surest direction.
			turn := scaled(d, 1/length)
			term := scaled(d*d*turn*turn, 1/count)
			s.fourfold, fivefold = s.fourfold+term, fivefold+term*turn
		}
	}
	s.narrowness, s.starness = cmplx.Abs(twofold)/(count*s.radius*s.radius), cmplx.Abs(fivefold)
	s.draw(f.Points, centre)
	return s
}

func scaled(z complex128, by float64) complex128 { return complex(real(z)*by, imag(z)*by) }

// draw fills in the sketch. Each point is shared among the four bins around it.
func (s *shape) draw(points []lattice.Point, centre complex128) {
	const reach = 1.6 // radii; a disc ends at 1.41
	bin := func(offset float64) (int, float64) {
		whole, part := math.Modf(max(0, min(.999, .5+offset/(2*reach*s.radius))) * (sketchSide - 1))
		return int(whole), part
	}
	for _, p := range points {
		col, right := bin(p.X - real(centre))
		row, down := bin(p.Y - imag(centre))
		at := s.sketch[row*sketchSide+col:]
		at[0] += (1 - right) * (1 - down)
		at[1] += right * (1 - down)
		at[sketchSide] += (1 - right) * down
		at[sketchSide+1] += right * down
	}
	length := math.Sqrt(s.overlap(s))
	for i := range s.sketch {
		s.sketch[i] /= length
	}
}

func (s *shape) overlap(other *shape) (cosine float64) {
	for i, ink := range s.sketch {
		cosine += ink * other.sketch[i]
	}
	return cosine
}

// crossness is 1 for two hairlines along the diagonals, about 0.5 for a broad cross, and 0 for a disc or a star.
func (s *shape) crossness() float64 { return -real(s.fourfold) }
