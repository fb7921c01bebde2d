package meowdoku_test

import (
	"fmt"
	"log"

	"github.com/asobi/asobi/meowdoku"
)

// From a board to its solution, and to a hint in words and as a picture.
func Example_firstHint() {
	board, err := meowdoku.ParseBoard("AAAAB AAABB ACABB CCDEE CCDDD") // or Read a screenshot
	if err != nil {
		log.Fatal(meowdoku.English.Message(err))
	}
	solution, _ := meowdoku.Solve(board)
	fmt.Println(solution) // [0,0 1,3 2,1 3,4 4,2]

	steps, _ := meowdoku.NextCat(board, nil) // the short way from the player's marks to one more cat
	names := meowdoku.English.ColorNames(meowdoku.Palette(board.Size()))
	fmt.Println(meowdoku.English.Sentence(steps[0], names))
	picture, _ := meowdoku.Render(board, meowdoku.RenderOptions{Step: steps[0], Coordinates: true})
	fmt.Println(picture.Bounds().Size()) // (352,352)
	// Output:
	// [0,0 1,3 2,1 3,4 4,2]
	// The purple region has cells left only in row 4, so cross out the other regions' cells in that row.
	// (352,352)
}
