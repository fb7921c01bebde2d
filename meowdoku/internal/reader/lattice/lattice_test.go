package lattice

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/asobi/asobi/meowdoku/internal/reader/picture"
	"github.com/asobi/asobi/meowdoku/internal/reader/readertest"
)

func firstGrid(t *testing.T, shot readertest.Shot) Grid {
	t.Helper()
	for grid := range NewSearch(picture.New(shot.Image)).Grids() {
		return grid
	}
	t.Fatal("no grid")
	return Grid{}
}

func TestCornersAreWithinTwoPixels(t *testing.T) {
	for name, shot := range map[string]readertest.Shot{
		"tiles":          readertest.Phone(7, readertest.Tiles, 1).Draw(),
		"hairlines":      readertest.Phone(16, readertest.Hairlines, 2).Draw(),
		"in perspective": readertest.Phone(9, readertest.Bordered, 3).Draw().Photographed(readertest.Camera{Turn: -25, Tilt: 45}, 3),
	} {
		t.Run(name, func(t *testing.T) {
			want := cornersOf(image.Rect(0, 0, shot.Size, shot.Size))
			for i, corner := range want {
				want[i].X, want[i].Y = shot.Locate(corner.X, corner.Y)
			}
			grid := firstGrid(t, shot)
			if diff := cmp.Diff(want, grid.Corners(), cmpopts.EquateApprox(0, 2)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestFromUnitSquare(t *testing.T) {
	for _, tc := range []struct {
		name    string
		corners [4]Point
		convex  bool
	}{
		{"trapezium", [4]Point{{3, 1}, {9, 2}, {14, 11}, {-2, 8}}, true},
		{"one point", [4]Point{}, false},
		{"bow tie", [4]Point{{0, 0}, {1, 1}, {1, 0}, {0, 1}}, false},
	} {
		h, ok := FromUnitSquare(tc.corners)
		if ok != tc.convex {
			t.Errorf("%s: ok = %v", tc.name, ok)
		}
		if !ok {
			continue
		}
		back := h.inverse()
		for i, unit := range cornersOf(image.Rect(0, 0, 1, 1)) {
			if diff := cmp.Diff([]Point{tc.corners[i], unit}, []Point{h.Apply(unit), back.Apply(tc.corners[i])}, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
				t.Errorf("%s, corner %d (-want +got):\n%s", tc.name, i, diff)
			}
		}
	}
}

func TestRunsAgreeWithFloodFill(t *testing.T) {
	const tolerance = 5
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 0))
		rough := image.NewGray(image.Rect(0, 0, 1+rng.IntN(20), 1+rng.IntN(20)))
		for i := range rough.Pix {
			rough.Pix[i] = uint8(rng.IntN(10))
		}
		// Both map each even pixel to the first pixel of its patch.
		want, got := map[image.Point]image.Point{}, map[image.Point]image.Point{}
		var fill func(at, first image.Point)
		fill = func(at, first image.Point) {
			if _, seen := want[at]; !seen && at.In(rough.Rect) && rough.GrayAt(at.X, at.Y).Y <= tolerance {
				want[at] = first
				for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
					fill(at.Add(step), first)
				}
			}
		}
		for i := range rough.Pix {
			at := image.Pt(i%rough.Stride, i/rough.Stride)
			fill(at, at)
		}
		all, touching := evenRuns(rough, tolerance)
		for i, r := range all {
			for x, first := r.from, all[touching.First(i)]; x < r.to; x++ {
				got[image.Pt(int(x), int(r.y))] = image.Pt(int(first.from), int(first.y))
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("seed %d (-flood fill +runs):\n%s", seed, diff)
		}
	}
}
