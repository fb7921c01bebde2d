package lattice

import "math"

// Point is a place or a direction, in pixels or in cells.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) minus(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }
func (p Point) length() float64       { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// sine returns the sine of the angle between two directions, without its sign.
func (p Point) sine(q Point) float64 { return math.Abs(p.cross(q)) / (p.length() * q.length()) }

// Homography maps one plane to another as a camera does: straight lines stay straight.
type Homography [3][3]float64

// Apply maps a point.
func (h *Homography) Apply(p Point) Point {
	w := 1 / (h[2][0]*p.X + h[2][1]*p.Y + h[2][2])
	return Point{(h[0][0]*p.X + h[0][1]*p.Y + h[0][2]) * w, (h[1][0]*p.X + h[1][1]*p.Y + h[1][2]) * w}
}

// FromUnitSquare maps the unit square's corners, clockwise from (0, 0), to the given ones.
// It reports false when they do not make a convex shape.
func FromUnitSquare(c [4]Point) (Homography, bool) {
	turn := func(i int) float64 { return c[(i+1)%4].minus(c[i]).cross(c[(i+3)%4].minus(c[i])) }
	for i := range c {
		if !(turn(i)*turn(0) > 0) {
			return Homography{}, false
		}
	}
	right, down := c[1].minus(c[2]), c[3].minus(c[2])
	skew := c[0].minus(c[1]).plus(c[2]).minus(c[3])
	g, h := skew.cross(down)/right.cross(down), right.cross(skew)/right.cross(down)
	u, v := c[1].times(1+g).minus(c[0]), c[3].times(1+h).minus(c[0])
	return Homography{{u.X, v.X, c[0].X}, {u.Y, v.Y, c[0].Y}, {g, h, 1}}, true
}

// after returns the map that applies first, then h.
func (h Homography) after(first Homography) (both Homography) {
	for i := range 3 {
		for j := range 3 {
			both[i][j] = h[i][0]*first[0][j] + h[i][1]*first[1][j] + h[i][2]*first[2][j]
		}
	}
	return both
}

// inverse returns the adjugate, since a homography's scale does not matter.
func (h Homography) inverse() (inv Homography) {
	for i := range 3 {
		for j := range 3 {
			a, b, c, d := (j+1)%3, (j+2)%3, (i+1)%3, (i+2)%3
			inv[i][j] = h[a][c]*h[b][d] - h[a][d]*h[b][c]
		}
	}
	return inv
}

// Frame is a place in the picture with the two steps that lead one cell on.
// Within one cell, perspective is too slight to matter.
type Frame struct{ Origin, U, V Point }

// At returns the pixel position that lies u and v cells from the origin.
func (f *Frame) At(u, v float64) (x, y float64) {
	return f.Origin.X + u*f.U.X + v*f.V.X, f.Origin.Y + u*f.U.Y + v*f.V.Y
}

// Pitch is the cell's shorter side, in pixels.
func (f *Frame) Pitch() float64 { return min(f.U.length(), f.V.length()) }

func (f *Frame) homography() Homography {
	return Homography{{f.U.X, f.V.X, f.Origin.X}, {f.U.Y, f.V.Y, f.Origin.Y}, {0, 0, 1}}
}
