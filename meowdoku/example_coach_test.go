package meowdoku_test

import (
	"fmt"
	"image/color"
	"log"

	"github.com/asobi/asobi/meowdoku"
)

// A stuck player has placed one cat, and no crosses.
func ExampleNextCat() {
	board, err := meowdoku.ParseBoard("ABBBB ACCBB AACBD AAADD EAADD")
	if err != nil {
		log.Fatal(err)
	}
	steps, err := meowdoku.NextCat(board, meowdoku.Marks{{Row: 4, Col: 0}: meowdoku.Cat})
	if err != nil {
		log.Fatal(err)
	}
	names := meowdoku.English.ColorNames(meowdoku.Palette(board.Size())) // or those of a Reading
	for _, step := range steps {
		fmt.Println(meowdoku.English.Sentence(step, names))
	}
	// Output:
	// A cat at row 2 column 3 or row 3 column 3 would rule out every cell left in the pink region, so cross out those cells.
	// The yellow region has only one cell left, so its cat goes at row 2 column 2.
}

// A Contradiction's sentence gives the supposition and its end. Its Chain has the rest.
func ExampleStep_chain() {
	board, err := meowdoku.ParseBoard("ABCCCC ABBDDC AEEDDC AEFDDC EEFFDD FFFFDD")
	if err != nil {
		log.Fatal(err)
	}
	steps, err := meowdoku.NextCat(board, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range steps {
		if step.Technique == meowdoku.Contradiction {
			fmt.Println(step)
			for _, link := range step.Chain {
				fmt.Println("-", link)
			}
		}
	}
	// Output:
	// Suppose a cat at row 1 column 2: 1 step later column 5 would have no cell left, so cross out row 1 column 2.
	// - Under this supposition, regions A, C and E have cells left only in rows 2 to 4, and their cats fill those 3 rows, so the other regions' cells in those rows would be out.
}

// With two stars, each step says how many cats its units still need.
func ExampleNextCat_twoStars() {
	board, err := meowdoku.ParseBoard("AABBBBCCC AABBBBCCC AADDEEFFC AADDEEFFC GADDEEFFH GDDDDEEEH GGGGHHHHH GGIIIIHHH GGIIIIIIH")
	if err != nil {
		log.Fatal(err)
	}
	if board, err = board.WithStars(2); err != nil {
		log.Fatal(err)
	}
	steps, err := meowdoku.NextCat(board, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range steps {
		fmt.Println(step)
	}
	// Output:
	// Region F needs 2 more cats, and a cat on any of the 4 red crosses (such as row 4 column 7) would leave it too little room, so cross out those cells.
	// Rows 7 to 9 need 6 more cats and have cells left only in regions G, H and I, which take just 6 more, so cross out those regions' cells in other rows.
	// Row 6 needs 2 more cats, and a cat at row 5 column 5 would leave it too little room, so cross out that cell.
	// Region E needs 2 more cats, and a cat at row 5 column 7 would leave it too little room, so cross out that cell.
	// Region F needs 2 more cats, and its other cells have too little room, so a cat goes at row 5 column 8.
}

// Some levels come with a cat in place, and have several solutions without it.
func ExampleSolveFrom() {
	board, err := meowdoku.ParseBoard("AAAA BBBB CCCC DDDD")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(meowdoku.SolveFrom(board, meowdoku.Marks{{Row: 0, Col: 2}: meowdoku.Cat}))
	fmt.Println(meowdoku.SolveFrom(board, meowdoku.Marks{{Row: 0, Col: 0}: meowdoku.Cat}))
	// Output:
	// [0,2 1,0 2,3 3,1] <nil>
	// [] meowdoku: the board has no solution that fits the marks, so take some back
}

func ExampleConflicts() {
	board, err := meowdoku.ParseBoard("ABBBB ACCBB AACBD AAADD EAADD")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(meowdoku.Conflicts(board, meowdoku.Marks{
		{Row: 0, Col: 0}: meowdoku.Cat,
		{Row: 1, Col: 1}: meowdoku.Cat, // touches the first
		{Row: 3, Col: 4}: meowdoku.Cat, // wrong, but against no rule
	}))
	// Output:
	// [0,0 1,1] <nil>
}

func ExampleLanguage_Sentence() {
	board, err := meowdoku.ParseBoard("AAAAB AAABB ACABB CCDEE CCDDD")
	if err != nil {
		log.Fatal(err)
	}
	step, err := meowdoku.Hint(board, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, language := range []meowdoku.Language{"ja-JP", "en-GB"} {
		fmt.Println(language.Sentence(step, language.ColorNames(meowdoku.Palette(5))))
	}
	// Output:
	// 紫のエリアの残りのマスは、すべて4行目にあります。ネコは必ずそのどれかに入るので、同じ行でも、ほかのエリアのマスは×です。
	// The purple region has cells left only in row 4, so cross out the other regions' cells in that row.
}

func ExampleLanguage_ColorNames() {
	colors := []color.RGBA{{250, 122, 90, 255}, {42, 138, 80, 255}, {160, 208, 240, 255}, {144, 214, 128, 255}}
	fmt.Printf("%q\n", meowdoku.English.ColorNames(colors))
	fmt.Printf("%q\n", meowdoku.Japanese.ColorNames(colors))
	// Output:
	// ["red" "dark green" "blue" "light green"]
	// ["赤" "濃い緑" "水色" "薄い緑"]
}

func ExampleLanguage_Message() {
	board, err := meowdoku.ParseBoard("AAAA BBBB CCCC CCCC")
	if err != nil {
		log.Fatal(err)
	}
	_, err = meowdoku.NextCat(board, nil)
	fmt.Println(meowdoku.Japanese.Message(err))
	fmt.Println(meowdoku.English.Message(err))
	// Output:
	// 4×4の盤面にはエリアが4個必要ですが、3個になっているので、エリアの分け方が合っているか確かめてください。
	// The board has 3 regions, and a 4×4 puzzle needs 4.
}

func ExampleLanguage_DifficultyName() {
	for grade := meowdoku.Any; grade <= meowdoku.Expert; grade++ {
		fmt.Println(grade, meowdoku.Japanese.DifficultyName(grade))
	}
	// Output:
	// Any おまかせ
	// Easy かんたん
	// Medium ふつう
	// Hard むずかしい
	// Expert 超難問
}
