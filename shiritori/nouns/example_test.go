package nouns_test

import (
	"context"
	"fmt"
	"log"

	"github.com/asobi/asobi/shiritori"
	"github.com/asobi/asobi/shiritori/nouns"
)

func Example() {
	game, _ := nouns.NewGame(shiritori.Rules{})
	game, err := game.Play("林檎")
	if err != nil {
		log.Fatal(shiritori.Japanese.Message(err))
	}
	reply, _ := shiritori.CPU{Level: shiritori.Beginner}.Choose(context.Background(), game)
	game, _ = game.PlayWord(reply) // ゴリラ, ごま or the like
	fmt.Println(game.Played()[0].Reading, len(game.Played()))
	// Output: リンゴ 2
}

// A person may write a noun in kanji, kana or a mix.
func ExampleNewGame() {
	game, _ := nouns.NewGame(shiritori.Rules{})
	for _, text := range []string{"から揚げ", "れいぞう庫", "親子丼", "食べる"} {
		if next, err := game.Play(text); err != nil {
			fmt.Println(text, "is refused")
		} else {
			fmt.Println(text, next.Played()[0].Reading, next.Status())
		}
	}
	// Output:
	// から揚げ カラアゲ Playing
	// れいぞう庫 レイゾウコ Playing
	// 親子丼 オヤコドン EndedOnN
	// 食べる is refused
}

// The start of the list makes a CPU that knows only a small child's words.
func ExampleEveryday() {
	game, _ := shiritori.NewGame(nouns.Everyday()[:150], shiritori.Rules{})
	game, _ = game.WithDictionary(nouns.Dictionary()).Play("蜃気楼")
	fmt.Println(game.Candidates())
	// Output: [{牛 ウシ} {馬 ウマ} {海 ウミ} {うさぎ ウサギ}]
}

func ExampleDictionary() {
	fmt.Println(nouns.Dictionary().Lookup("紅葉"))
	// Output: [{紅葉 コウヨウ} {紅葉 モミジ}]
}
