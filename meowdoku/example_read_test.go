package meowdoku_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"strings"

	"github.com/asobi/asobi/meowdoku"
)

// openPicture opens and decodes a file, as ExampleRead does.
func openPicture(name string) image.Image {
	file, err := os.Open(name)
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	img, err := meowdoku.Decode(file)
	if err != nil {
		log.Fatal(err)
	}
	return img
}

func ExampleDecode() {
	upload, err := os.ReadFile("testdata/half-played.jpg")
	if err != nil {
		log.Fatal(err)
	}
	img, err := meowdoku.Decode(bytes.NewReader(upload))
	fmt.Println(img.Bounds().Size(), err)

	_, err = meowdoku.Decode(strings.NewReader("not a picture"))
	fmt.Println(err)
	// Output:
	// (400,700) <nil>
	// meowdoku: the file is not a PNG, JPEG, WebP, GIF or BMP picture: if it is a photo, such as a HEIC, take a screenshot of it
}

func ExampleRead() {
	file, err := os.Open("testdata/half-played.jpg")
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	img, err := meowdoku.Decode(file)
	if err != nil {
		log.Fatal(err)
	}
	reading, err := meowdoku.Read(img)
	if err != nil {
		log.Fatal(err) // ErrNoBoard
	}
	fmt.Println(reading.Board)
	fmt.Println(len(reading.Marks), "marks,", len(reading.Doubtful), "doubts")
	fmt.Println(reading.Marks[meowdoku.Cell{Row: 0, Col: 3}])
	// Output:
	// AABBBCC
	// DADDCCC
	// DDDDECC
	// DDEEEEE
	// EEEFEEE
	// GGEFEFF
	// GGGFFFF
	// 14 marks, 0 doubts
	// Cat
}

// In this picture a one-cell region has faded to its neighbour's colour.
// Solve notices, and the user says which cell it is.
func ExampleRead_misread() {
	reading, err := meowdoku.Read(openPicture("testdata/faded.jpg"))
	if err != nil {
		log.Fatal(err)
	}
	board := reading.Board
	_, err = meowdoku.Solve(board)
	fmt.Println(err)

	if count, ok := errors.AsType[*meowdoku.RegionCountError](err); ok {
		unused := count.Got // regions are numbered from 0
		if board, err = board.Paint(unused, meowdoku.Cell{Row: 0, Col: 1}); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(meowdoku.Solve(board))
	// Output:
	// meowdoku: the board has 4 regions, and a 5×5 puzzle needs 5
	// [0,1 1,3 2,0 3,2 4,4] <nil>
}

// A bot answers a half-played screenshot with the next step, in words and as a picture.
func ExampleRead_hint() {
	reading, err := meowdoku.Read(openPicture("testdata/half-played.jpg"))
	if err != nil {
		log.Fatal(err)
	}
	step, err := meowdoku.Hint(reading.Board, reading.Marks)
	if err != nil {
		log.Fatal(err)
	}
	img, err := meowdoku.Render(reading.Board, meowdoku.RenderOptions{
		Colors:    reading.Colors,
		Marks:     reading.Marks,
		Highlight: step.Because,
	})
	if err != nil {
		log.Fatal(err)
	}
	var reply bytes.Buffer
	if err := png.Encode(&reply, img); err != nil {
		log.Fatal(err)
	}
	fmt.Println(step)
	fmt.Println("Ringed:", step.Because)
	// Output:
	// The cat at row 1 column 4 rules out the rest of its row, its column and region B, and the cells that touch it.
	// Ringed: [0,3]
}

func ExampleReading_Center() {
	reading, err := meowdoku.Read(openPicture("testdata/half-played.jpg"))
	if err != nil {
		log.Fatal(err)
	}
	cats, err := meowdoku.Solve(reading.Board)
	if err != nil {
		log.Fatal(err)
	}
	for _, cat := range cats {
		if reading.Marks[cat] != meowdoku.Cat {
			fmt.Println("tap", reading.Center(cat))
		}
	}
	// Output:
	// tap (300,300)
	// tap (50,350)
	// tap (250,400)
	// tap (350,450)
	// tap (150,500)
}
