package meowdoku_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"log"

	"github.com/asobi/asobi/meowdoku"
)

func Example() {
	board, err := meowdoku.ParseBoard(`
		AABBB
		AABCB
		CCCCB
		CDDEE
		CCDEE`)
	if err != nil {
		log.Fatal(err)
	}
	solution, err := meowdoku.Solve(board)
	if err != nil {
		log.Fatal(err)
	}
	for _, cat := range solution {
		fmt.Printf("row %d: column %d, region %c\n", cat.Row, cat.Col, 'A'+board.Region(cat))
	}
	// Output:
	// row 0: column 2, region B
	// row 1: column 0, region A
	// row 2: column 3, region C
	// row 3: column 1, region D
	// row 4: column 4, region E
}

func ExampleParseBoard() {
	for _, text := range []string{
		"Level 12\r\n1,1,2,2\r\n1,3,3,2\r\n4,3,3,2\r\n4,4,4,2\r\n",
		"[[0, 0, 1, 1], [0, 2, 2, 1], [3, 2, 2, 1], [3, 3, 3, 1]]",
		"aabb\nacb\ndccb\ndddb",
	} {
		board, err := meowdoku.ParseBoard(text)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Printf("%q\n", board)
	}
	// Output:
	// "AABB\nACCB\nDCCB\nDDDB"
	// "AABB\nACCB\nDCCB\nDDDB"
	// meowdoku: line 2, "acb": it is 3 wide, and the last row, "dddb", is 4: the text must end with a square board
}

// ParseBoard gives the regions new letters. UnmarshalText keeps them, so hints speak of the text's own.
func ExampleBoard_UnmarshalText() {
	var board meowdoku.Board
	if err := board.UnmarshalText([]byte("RBBBB RGGBB RRGBY RRRYY PRRYY")); err != nil {
		log.Fatal(err)
	}
	fmt.Println(meowdoku.Hint(board, nil))
	// Output:
	// Region P has only one cell left, so its cat goes at row 5 column 1. <nil>
}

func ExampleNewBoard() {
	const red, green, blue, gold = 0xFF0000, 0x00FF00, 0x0000FF, 0xFFD700
	board, err := meowdoku.NewBoard([][]int{
		{red, red, blue, blue},
		{red, gold, gold, blue},
		{green, gold, gold, blue},
		{green, green, green, blue},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board)
	// Output:
	// AABB
	// ACCB
	// DCCB
	// DDDB
}

func ExampleBoard_Paint() {
	// The cell at the bottom left should be a region of its own.
	board, err := meowdoku.ParseBoard("ABBBB\nACCBB\nAACBD\nAAADD\nAAADD")
	if err != nil {
		log.Fatal(err)
	}
	_, err = meowdoku.Solve(board)
	fmt.Println(err)

	board, err = board.Paint(4, meowdoku.Cell{Row: 4, Col: 0})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(meowdoku.Solve(board))
	// Output:
	// meowdoku: the board has 4 regions, and a 5×5 puzzle needs 5
	// [0,3 1,1 2,4 3,2 4,0] <nil>
}

func ExampleSolve() {
	for _, text := range []string{
		"ABBBB ACCBB AACBD AAADD EAADD",
		"AAAA BBBB CCCC CCCC",
		"ABCC DDCC DDCC DDCC",
		"AAAA BBBB CCCC DDDD",
	} {
		board, err := meowdoku.ParseBoard(text)
		if err != nil {
			log.Fatal(err)
		}
		solution, err := meowdoku.Solve(board)
		var regions *meowdoku.RegionCountError
		var ambiguous *meowdoku.AmbiguousError
		switch {
		case errors.As(err, &regions):
			fmt.Println(regions.Got, "regions instead of", regions.Want)
		case errors.Is(err, meowdoku.ErrNoSolution):
			fmt.Println("impossible")
		case errors.As(err, &ambiguous):
			fmt.Println("either", ambiguous.First, "or", ambiguous.Second)
		case err != nil:
			log.Fatal(err)
		default:
			fmt.Println(solution)
		}
	}
	// Output:
	// [0,3 1,1 2,4 3,2 4,0]
	// 3 regions instead of 4
	// impossible
	// either [0,1 1,3 2,0 3,2] or [0,2 1,0 2,3 3,1]
}

func ExampleSolutions() {
	board, err := meowdoku.ParseBoard("AAAAA BBBBB CCCCC DDDDD EEEEE")
	if err != nil {
		log.Fatal(err)
	}
	solutions, err := meowdoku.Solutions(board, 100)
	fmt.Println(len(solutions), err)
	// Output:
	// 14 <nil>
}

func ExampleHint() {
	board, err := meowdoku.ParseBoard("AAAAB AAABB ACABB CCDEE CCDDD")
	if err != nil {
		log.Fatal(err)
	}
	var marks meowdoku.Marks
	for range 2 {
		step, err := meowdoku.Hint(board, marks)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(step)
		fmt.Println("Look at", step.Because, "and cross out", step.Crosses)
		marks = marks.After(step)
	}
	// Output:
	// Region E has cells left only in row 4, so cross out the other regions' cells in that row.
	// Look at [3,3 3,4] and cross out [3,0 3,1 3,2]
	// Region D has cells left only in row 5, so cross out the other regions' cells in that row.
	// Look at [4,2 4,3 4,4] and cross out [4,0 4,1]
}

func ExampleHint_mistake() {
	board, err := meowdoku.ParseBoard("ABBBB ACCBB AACBD AAADD EAADD")
	if err != nil {
		log.Fatal(err)
	}
	_, err = meowdoku.Hint(board, meowdoku.Marks{
		{Row: 4, Col: 0}: meowdoku.Cat,
		{Row: 2, Col: 2}: meowdoku.Cat,
	})
	var mistake *meowdoku.MistakeError
	if errors.As(err, &mistake) {
		fmt.Println(mistake.Cells)
		fmt.Println(mistake)
	}
	// Output:
	// [2,2]
	// meowdoku: the mark at row 3 column 3 is wrong
}

func ExampleExplain() {
	board, err := meowdoku.ParseBoard("AAAAB AAABB ACABB CCDEE CCDDD")
	if err != nil {
		log.Fatal(err)
	}
	steps, err := meowdoku.Explain(board)
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range steps {
		fmt.Println(step)
	}
	// Output:
	// Region E has cells left only in row 4, so cross out the other regions' cells in that row.
	// Region D has cells left only in row 5, so cross out the other regions' cells in that row.
	// Region C has only one cell left, so its cat goes at row 3 column 2.
	// The cat at row 3 column 2 rules out the rest of its row, its column and region C, and the cells that touch it.
	// Column 1 has only one cell left, so its cat goes at row 1 column 1.
	// The cat at row 1 column 1 rules out the rest of its row, its column and region A, and the cells that touch it.
	// Column 3 has only one cell left, so its cat goes at row 5 column 3.
	// The cat at row 5 column 3 rules out the rest of its row, its column and region D, and the cells that touch it.
	// Region E has only one cell left, so its cat goes at row 4 column 5.
	// Column 4 has only one cell left, so its cat goes at row 2 column 4.
}

func ExampleGrade() {
	board, err := meowdoku.ParseBoard("AAABBB AAABBB ACAABB CCCCDB EEFFDD EEFFDD")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(meowdoku.Grade(board))
	// Output:
	// Hard <nil>
}

func ExampleGenerate() {
	board, err := meowdoku.Generate(context.Background(), meowdoku.GenerateOptions{
		Size:       7,
		Difficulty: meowdoku.Hard,
		Seed:       20261225, // a puzzle of the day
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board) // store this text: the seed may give another board in a later release
	// Output:
	// AAAAABB
	// CAAAABB
	// CCABBBB
	// DDAAAAB
	// DEEAAAF
	// EEGGGGF
	// EEEGGGF
}

func ExampleRender() {
	board, err := meowdoku.ParseBoard("ABBBB ACCBB AACBD AAADD EAADD")
	if err != nil {
		log.Fatal(err)
	}
	solution, err := meowdoku.Solve(board)
	if err != nil {
		log.Fatal(err)
	}
	img, err := meowdoku.Render(board, meowdoku.RenderOptions{Marks: solution.Marks(), CellSize: 100})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		log.Fatal(err)
	}
	fmt.Println(img.Bounds().Size())
	// Output:
	// (500,500)
}

func ExampleMarks_json() {
	type game struct {
		Board meowdoku.Board
		Marks meowdoku.Marks
	}
	var g game
	saved := `{"Board": "ABBBB\nACCBB\nAACBD\nAAADD\nEAADD", "Marks": {"0,0": "Cross"}}`
	if err := json.Unmarshal([]byte(saved), &g); err != nil {
		log.Fatal(err)
	}

	step, err := meowdoku.Hint(g.Board, g.Marks)
	if err != nil {
		log.Fatal(err)
	}
	g.Marks = g.Marks.After(step)

	text, err := json.Marshal(g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(text))
	// Output:
	// {"Board":"ABBBB\nACCBB\nAACBD\nAAADD\nEAADD","Marks":{"0,0":"Cross","4,0":"Cat"}}
}
