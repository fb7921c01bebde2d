package meowdoku_test

import (
	"fmt"
	"log"

	"github.com/asobi/asobi/meowdoku"
)

// A board pasted into a chat becomes a link that anyone can play, and the link becomes the board again.
func ExampleBoard_Link() {
	board, err := meowdoku.ParseBoard("今日の問題\n🟥🟥🟦🟦\n🟥🟩🟩🟦\n🟨🟩🟩🟦\n🟨🟨🟨🟦")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(board.Link())
	again, err := meowdoku.ParseBoard(board.Link())
	fmt.Println(again.Equal(board), err)
	// Output:
	// https://puzz.link/p?starbattle/4/4/1/aq8d1g
	// true <nil>
}
