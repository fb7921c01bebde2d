package drawing

import (
	"image"
	"math"
)

// A point is in cell widths from the centre of a cell, with y downward.
type point struct{ x, y float64 }

// between returns the point that is share of the way from a to b.
func between(a, b point, share float64) point {
	return point{a.x + (b.x-a.x)*share, a.y + (b.y-a.y)*share}
}

// length is math.Hypot without its slow guard against overflow.
func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// A shape gives the distance from a point to its edge, negative inside.
// That makes smooth edges, outlines and unions a line of arithmetic each.
type shape func(point) float64

func (s shape) grown(by float64) shape { return func(p point) float64 { return s(p) - by } }

func (s shape) inverted() shape { return func(p point) float64 { return -s(p) } }

// outline returns a band of the given width along the edge of s.
func (s shape) outline(width float64) shape {
	return func(p point) float64 { return math.Abs(s(p)) - width/2 }
}

// mirrored returns the right half of s, and its reflection on the left.
func (s shape) mirrored() shape {
	return func(p point) float64 { return s(point{math.Abs(p.x), p.y}) }
}

func union(shapes ...shape) shape {
	return func(p point) float64 {
		nearest := math.Inf(1)
		for _, s := range shapes {
			nearest = min(nearest, s(p))
		}
		return nearest
	}
}

func disc(centre point, radius float64) shape {
	return func(p point) float64 { return length(p.x-centre.x, p.y-centre.y) - radius }
}

// ellipse is close enough near the edge of a plump ellipse.
func ellipse(centre point, rx, ry float64) shape {
	return func(p point) float64 {
		return (length((p.x-centre.x)/rx, (p.y-centre.y)/ry) - 1) * min(rx, ry)
	}
}

// stroke joins the points with round-ended lines.
func stroke(width float64, points ...point) shape {
	return func(p point) float64 {
		nearest := math.Inf(1)
		for i, b := range points[1:] {
			a := points[i]
			dx, dy := b.x-a.x, b.y-a.y
			along := min(max(((p.x-a.x)*dx+(p.y-a.y)*dy)/(dx*dx+dy*dy), 0), 1)
			nearest = min(nearest, length(p.x-a.x-along*dx, p.y-a.y-along*dy))
		}
		return nearest - width/2
	}
}

// polygon fills contours that end where they began. One within another is a hole.
func polygon(contours ...[]point) shape {
	var edges []shape
	for _, contour := range contours {
		edges = append(edges, stroke(0, contour...))
	}
	toEdge := union(edges...)
	return func(p point) float64 {
		distance := toEdge(p)
		for _, contour := range contours {
			for i, b := range contour[1:] {
				// Each edge that lies to the right of p parts inside from outside once more.
				if a := contour[i]; (a.y > p.y) != (b.y > p.y) && p.x < between(a, b, (p.y-a.y)/(b.y-a.y)).x {
					distance = -distance
				}
			}
		}
		return distance
	}
}

func triangle(a, b, c point) shape { return polygon([]point{a, b, c, a}) }

// corner is everything left of x and above y, rounded at the tip.
func corner(x, y, radius float64) shape {
	return func(p point) float64 {
		dx, dy := p.x-x+radius, p.y-y+radius
		return length(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
	}
}

func roundedSquare(half, radius float64) shape {
	quarter := corner(half, half, radius)
	return func(p point) float64 { return quarter(point{math.Abs(p.x), math.Abs(p.y)}) }
}

// coverage takes a pixel as half covered when the edge runs through its centre.
// Most of a cell is far from the edge, where one look settles a whole block of pixels.
func (s shape) coverage(cellSize int) *image.Alpha {
	const (
		block = 4
		far   = 4 // pixels: past a block's corner, even for a shape that overstates distance by half
	)
	mask, size := image.NewAlpha(image.Rect(0, 0, cellSize, cellSize)), float64(cellSize)
	pixelsToEdge := func(x, y float64) float64 { return size * s(point{x/size - 0.5, y/size - 0.5}) }
	for top := 0; top < cellSize; top += block {
		for left := 0; left < cellSize; left += block {
			fromMiddle := pixelsToEdge(float64(left+block/2), float64(top+block/2))
			for y := top; y < min(top+block, cellSize) && fromMiddle < far; y++ {
				for x := left; x < min(left+block, cellSize); x++ {
					distance := fromMiddle
					if distance > -far {
						distance = pixelsToEdge(float64(x)+0.5, float64(y)+0.5)
					}
					mask.Pix[mask.PixOffset(x, y)] = uint8(255*min(max(0.5-distance, 0), 1) + 0.5)
				}
			}
		}
	}
	return mask
}
