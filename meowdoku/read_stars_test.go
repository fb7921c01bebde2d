package meowdoku_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/asobi/asobi/meowdoku"
	"github.com/asobi/asobi/meowdoku/internal/reader/readertest"
)

// starBattle returns a puzzle with two stars, and a scene in which its first so many rows are solved.
func starBattle(t *testing.T, rows int) (meowdoku.Board, readertest.Scene) {
	t.Helper()
	const size = 10
	board, err := boardOf(t, "AAAABBBBBB CCCADDDBBB CCCADBBBBE CCCFDFGBBE CCCFDFGHBE CCCFFFGHEE CIIFFFGHEE IIIIFJHHEH JJIJJJJHHH JJJJJJJJJJ").WithStars(2)
	if err != nil {
		t.Fatal(err)
	}
	solution, err := meowdoku.Solve(board)
	if err != nil {
		t.Fatal(err)
	}
	scene, marks := readertest.Scene{Regions: board.Regions(), Style: readertest.Print, BoardWidth: 40 * size}, solution.Marks()
	for i := range rows * size {
		if at := image.Pt(i%size, i/size); marks[meowdoku.Cell{Row: at.Y, Col: at.X}] == meowdoku.Cat {
			scene.Cats = append(scene.Cats, at)
		} else {
			scene.Crosses = append(scene.Crosses, at)
		}
	}
	return board, scene
}

// readStarBattle checks a scene's regions, marks and number of stars, and that none is in doubt.
func readStarBattle(t *testing.T, want meowdoku.Board, scene readertest.Scene) {
	t.Helper()
	r, err := meowdoku.Read(scene.Draw().Image)
	if diff := cmp.Diff(meowdoku.Reading{Board: want, Marks: sceneMarks(scene), Colors: r.Colors, Corners: r.Corners}, r); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func TestReadTwoStarsInEachUnit(t *testing.T) {
	board, played := starBattle(t, 10)
	for i, style := range append(readertest.Colorless, readertest.Bordered) {
		if testing.Short() && i > 0 {
			break
		}
		rows := []int{4, 10, 2}[i%3]
		t.Run(fmt.Sprint(style.Name, "/", rows), func(t *testing.T) {
			t.Parallel()
			scene := played
			scene.Style, scene.Cats, scene.Crosses = style, played.Cats[:2*rows], played.Crosses[:8*rows]
			readStarBattle(t, board, scene)
		})
	}
}

func TestReadStarsAmongBothDotsAndCrosses(t *testing.T) {
	board, scene := starBattle(t, 5)
	scene.Signs = map[image.Point]readertest.Sign{}
	for _, at := range scene.Crosses[:15] {
		scene.Signs[at] = readertest.Cross(.25, .05)
	}
	readStarBattle(t, board, scene)
}

func TestReadSmallRoundStars(t *testing.T) {
	board, scene := starBattle(t, 10)
	scene.Style.Cat, scene.Crosses = readertest.Disc(.14), nil
	readStarBattle(t, board, scene) // only cats stand so
}

func TestReadGivesOneStarWhereNoNumberFits(t *testing.T) {
	regions := readertest.Grid(8, func(row, _ int) int { return row })
	scene := readertest.Scene{Regions: regions, Style: readertest.Tiles, BoardWidth: 240}
	if got := readScene(t, scene, scene.Draw()).Board.Stars(); got != 1 {
		t.Errorf("Stars() = %d", got)
	}
}
