package meowdoku_test

import (
	"fmt"
	"log"

	"github.com/asobi/asobi/meowdoku"
)

// A legend beside the picture needs the colours that Render uses.
func ExamplePalette() {
	for region, c := range meowdoku.Palette(3) {
		fmt.Printf("%c #%02x%02x%02x\n", 'A'+region, c.R, c.G, c.B)
	}
	// Output:
	// A #fcbad1
	// B #80d1fd
	// C #ffe55c
}

// A step is drawn over the marks from before it. Its units keep their colours, and the rest fades.
func ExampleRender_step() {
	board, err := meowdoku.ParseBoard("AAAAB AAABB ACABB CCDEE CCDDD")
	if err != nil {
		log.Fatal(err)
	}
	step, err := meowdoku.Hint(board, nil)
	if err != nil {
		log.Fatal(err)
	}
	const cellSize = 48
	img, err := meowdoku.Render(board, meowdoku.RenderOptions{Step: step, Letters: true, CellSize: cellSize})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(step.Units)
	for _, c := range []meowdoku.Cell{{Row: 3, Col: 4}, {Row: 0, Col: 4}} {
		middle := img.RGBAAt(c.Col*cellSize+cellSize/2, c.Row*cellSize+cellSize/2)
		fmt.Println(c, "is faded:", middle != meowdoku.Palette(5)[board.Region(c)])
	}
	// Output:
	// [region E row 4]
	// 3,4 is faded: false
	// 0,4 is faded: true
}
