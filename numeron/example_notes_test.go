package numeron_test

import (
	"context"
	"fmt"
	"log"

	"github.com/asobi/asobi/numeron"
)

func ExampleParseLog() {
	game, err := numeron.ParseLog(`
		1回目 123 0E1B
		2回目 245 → 2イート`)
	if err != nil {
		log.Fatal(numeron.Japanese.Message(err))
	}
	fmt.Println(game.Possibilities()) // [205 240 246 247 248 249 265 275 285 295 345]

	call, err := numeron.Analyzer{}.Best(context.Background(), game)
	fmt.Println(call, err) // 046 <nil>
	// Output:
	// [205 240 246 247 248 249 265 275 285 295 345]
	// 046 <nil>
}

// A row of column names says where the call and its counts are.
func ExampleParseLog_sheet() {
	game, err := numeron.ParseLog(`回数,コール,BITE,EAT,メモ
1,1234,2,1,まずは様子見
2,ターゲット 7 2枚目`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(game) // as it is stored, with positions from 0
	// Output:
	// digits 4
	// 1234 1E2B
	// target 7 1
}

func ExampleParseLog_twoPlayers() {
	_, err := numeron.ParseLog("あなた: 123 0E1B\nCPU: 456 1E0B")
	fmt.Println(numeron.Japanese.Message(err))
	// Output: 2行目の「CPU: 456 1E0B」：「あなた」と「CPU」の手が混ざっています。どちらか一方の手だけにしてください。
}

func ExampleRules_ParseLog() {
	mastermind := numeron.Rules{Digits: 4, Cards: "123456", Repeats: true}
	game, err := mastermind.ParseLog("Turn 1: 1122, 1 black\nTurn 2: 1344, 1 white")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.History(), game.Count())
	// Output: [1122 1E0B 1344 0E1B] 44
}
