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
	img, err := meowdoku.Render(board, meowdoku.RenderOptions{Step: step, Coordinates: true, CellSize: cellSize})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(step.Units)
	margin := img.Bounds().Dx() - board.Size()*cellSize
	for _, c := range []meowdoku.Cell{{Row: 3, Col: 4}, {Row: 0, Col: 4}} {
		middle := img.RGBAAt(margin+c.Col*cellSize+cellSize/2, margin+c.Row*cellSize+cellSize/2)
		fmt.Println(c, "is faded:", middle != meowdoku.Palette(5)[board.Region(c)])
	}
	// Output:
	// [region E row 4]
	// 3,4 is faded: false
	// 0,4 is faded: true
}

// A Contradiction drawn whole shows how its chain ends. Cut short, it shows one step of the way.
func ExampleRender_chain() {
	board, err := meowdoku.ParseBoard("AAABBCC ABBBDDC BBBDDDD BBEEDDF BEEDDFF BBBDGGF BBDDGGG")
	if err != nil {
		log.Fatal(err)
	}
	steps, err := meowdoku.NextCat(board, nil)
	if err != nil {
		log.Fatal(err)
	}
	var marks meowdoku.Marks
	show := func(picture meowdoku.Step, caption string) {
		if _, err := meowdoku.Render(board, meowdoku.RenderOptions{Marks: marks, Step: picture, Letters: true, Coordinates: true}); err != nil {
			log.Fatal(err)
		}
		fmt.Println(caption) // an app would send the picture with it
	}
	for _, step := range steps {
		for i, link := range step.Chain {
			show(meowdoku.Step{Technique: meowdoku.Contradiction, Because: step.Because, Chain: step.Chain[:i+1]}, link.String())
		}
		if step.Technique == meowdoku.Contradiction {
			show(step, step.String())
		}
		marks = marks.After(step)
	}
	// Output:
	// Under this supposition, region E has only one cell left, so its cat would go at row 4 column 4.
	// Under this supposition, region G has only one cell left, so its cat would go at row 7 column 5.
	// Suppose a cat at row 5 column 6: 2 steps later region D would have no cell left, so cross out row 5 column 6.
}
