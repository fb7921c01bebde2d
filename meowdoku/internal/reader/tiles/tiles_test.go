package tiles

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
)

func TestReadOneCell(t *testing.T) {
	green, ink := picture.Color{R: 120, G: 200, B: 130}, picture.Color{R: 20, G: 20, B: 30}
	abs := func(v float64) float64 { return max(v, -v) }
	cross := func(reach, width float64) func(spot) bool {
		return func(at spot) bool { return at.radius < reach && abs(abs(at.u)-abs(at.v)) < width }
	}
	ring := func(at spot) bool { return max(abs(at.u), abs(at.v)) > .36 }
	for _, tc := range []struct {
		name  string
		inked func(spot) bool
		want  Mark
	}{
		{"plain", func(spot) bool { return false }, None},
		{"thin cross", cross(.09, .012), Cross},
		{"broad cross", cross(.38, .09), Cross},
		{"dot", func(at spot) bool { return at.radius < .08 }, Cross},
		{"disc", func(at spot) bool { return at.radius < .3 }, Cat},
		{"large face with eyes", func(at spot) bool { return at.radius < .37 && spotAt(abs(at.u)-.12, at.v).radius > .06 }, Cat},
		{"stripes", func(at spot) bool { return int((at.u+at.v+1)*16)%3 == 0 }, None},
		{"ring", ring, None},
		{"cross in a ring", func(at spot) bool { return ring(at) || cross(.15, .04)(at) }, Cross},
		{"pointer in a corner", func(at spot) bool { return at.u > .1 && at.v > .1 && at.radius < .4 }, None},
	} {
		l := newLayout(.02)
		var s samples
		for _, set := range []struct {
			colors []picture.Color
			spots  []spot
		}{{s.rim[:], l.rim[:]}, {s.face[:], l.face[:]}, {s.heart[:], l.heart[:]}} {
			for i, at := range set.spots {
				if set.colors[i] = green; tc.inked(at) {
					set.colors[i] = ink
				}
			}
		}
		got := s.read(l, quality{brightness: 1}, 60)
		if diff := cmp.Diff(Tile{Color: green, Mark: tc.want}, got, cmpopts.EquateApprox(0, 1), cmpopts.IgnoreFields(Tile{}, "Error")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", tc.name, diff)
		}
	}
}
