package main

import (
	"context"
	"fmt"

	"github.com/asobi/asobi/meowdoku"
	"github.com/asobi/asobi/numeron"
	"github.com/asobi/asobi/shiritori"
	"github.com/asobi/asobi/shiritori/nouns"
)

// These are the snippets of the module's README.

func Example_numeron() {
	game, _ := numeron.ParseLog("1回目 123 0E1B\n2回目 245 2E0B")
	call, _ := numeron.Analyzer{}.Best(context.Background(), game)
	fmt.Println(game.Count(), call) // 11 046

	verdicts, _ := numeron.Review(context.Background(), game)
	fmt.Println(numeron.Japanese.Verdict(verdicts[1]))
	// Output:
	// 11 046
	// 「245 2イート0バイト」で、候補は252通りから11通りになりました。最善のコールです。運のよい結果でした。
}

func Example_meowdoku() {
	file, _ := phoneScreenshot()
	img, _ := meowdoku.Decode(file)
	reading, _ := meowdoku.Read(img)
	steps, _ := meowdoku.NextCat(reading.Board, reading.Marks) // the short way to one more cat
	fmt.Println(meowdoku.Japanese.Sentence(steps[0], meowdoku.Japanese.ColorNames(reading.Colors)))
	picture, _ := meowdoku.Render(reading.Board, meowdoku.RenderOptions{
		Colors: reading.Colors, Marks: reading.Marks, Step: steps[0], Coordinates: true,
	})
	fmt.Println(picture.Bounds().Size())
	// Output:
	// 水色のエリアの残りのマスは、すべて1行目にあります。ネコは必ずそのどれかに入るので、同じ行でも、ほかのエリアのマスは×です。
	// (480,480)
}

func Example_shiritori() {
	const seed = 7
	game, _ := nouns.NewGame(shiritori.Rules{})
	game, _ = game.Play("じゃあ、林檎です！")                            // any noun, as people type it
	cpu := shiritori.CPU{Level: shiritori.Beginner, Seed: seed} // a new seed for each match
	reply, _ := cpu.Choose(context.Background(), game)
	game, _ = game.PlayWord(reply)
	fmt.Println(shiritori.Japanese.Word(reply), shiritori.Japanese.StatusFor(game, shiritori.First))
	// Output:
	// ごま 次は「マ」で始まる言葉です。
}
