package meowdoku_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/asobi/asobi/meowdoku"
)

// In Star Battle, each row, column and region holds two cats or more.
func ExampleSolve_starBattle() {
	board, err := meowdoku.ParseBoard("AABBBBBCC DAAEEBCCC DAAEEEFCC DAAEFFFCC DGGGGGFHH DDDDGGFHH IDDDFFFHH IIIIIIFHH IIIIIIIII")
	if err != nil {
		log.Fatal(err)
	}
	if board, err = board.WithStars(2); err != nil {
		log.Fatal(err)
	}
	fmt.Println(meowdoku.Solve(board))
	// Output:
	// [0,4 0,6 1,1 1,8 2,3 2,5 3,1 3,7 4,3 4,5 5,0 5,7 6,2 6,4 7,6 7,8 8,0 8,2] <nil>
}

// A pasted board seldom says how many stars it has. Solve finds out.
func ExampleStarsError() {
	board, err := meowdoku.ParseBoard("AABBBBBCC DAAEEBCCC DAAEEEFCC DAAEFFFCC DGGGGGFHH DDDDGGFHH IDDDFFFHH IIIIIIFHH IIIIIIIII")
	if err != nil {
		log.Fatal(err)
	}
	_, err = meowdoku.Solve(board)
	fmt.Println(meowdoku.English.Message(err))

	if stars, ok := errors.AsType[*meowdoku.StarsError](err); ok {
		board, _ = board.WithStars(stars.Want)
	}
	solution, err := meowdoku.Solve(board)
	fmt.Println(len(solution), "cats", err)
	// Output:
	// The board has exactly one solution with 2 stars in each row, column and region, but not with 1, so set the number of stars to 2.
	// 18 cats <nil>
}

func ExampleGenerate_twoStars() {
	options := meowdoku.GenerateOptions{Size: 10, Stars: 2, Difficulty: meowdoku.Hard, Seed: 1}
	board, err := meowdoku.Generate(context.Background(), options)
	if err != nil {
		log.Fatal(err)
	}
	grade, err := meowdoku.Grade(board)
	fmt.Println(board.Stars(), grade, err)

	options.Size = 6
	_, err = meowdoku.Generate(context.Background(), options)
	fmt.Println(meowdoku.Japanese.Message(err))
	// Output:
	// 2 Hard <nil>
	// 星2つで作れる問題の大きさは9〜12なので、6では作れません。
}
