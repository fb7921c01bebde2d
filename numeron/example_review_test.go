package numeron_test

import (
	"context"
	"fmt"
	"log"

	"github.com/asobi/asobi/numeron"
)

// Where did the game go wrong?
func ExampleReview() {
	game, err := numeron.ParseLog(`
		1. 123 0E1B
		2. 245 0E0B
		3. 167 0E1B
		4. 368 1E1B`)
	if err != nil {
		log.Fatal(err)
	}
	verdicts, err := numeron.Review(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}
	for _, v := range verdicts {
		fmt.Printf("%v: best %s, loss %.2f, luck %+.2f\n", v.Call, v.Best, v.Loss, v.Luck)
	}
	fmt.Println(numeron.English.Summary(verdicts))
	// Output:
	// 123 0E1B: best 123, loss 0.00, luck -0.26
	// 245 0E0B: best 245, loss 0.00, luck -0.11
	// 167 0E1B: best 016, loss 0.08, luck -0.22
	// 368 1E1B: best 018, loss 0.11, luck +0.07
	// Skill: you made the best call 2 times out of 4, and lost about 0.2 calls in all. Luck: the answers cost you about 0.5 calls. Call 4 mattered most: 018 was better than 368.
}

func ExampleLanguage_Verdict() {
	game, err := numeron.ParseLog("123 0E0B\n145 0E1B")
	if err != nil {
		log.Fatal(err)
	}
	verdicts, err := numeron.Review(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(numeron.English.Verdict(verdicts[1]))
	fmt.Println(numeron.Japanese.Verdict(verdicts[1]))
	// Output:
	// 145 0E1B left 80 of 210 possibilities. 145 could not be the secret: an earlier answer, 123 0E0B, had ruled it out. 045 was better: over 10 games from here, it would save about 2 calls.
	// 「145 0イート1バイト」で、候補は210通りから80通りになりました。145は前の「123 0イート0バイト」と合わないので、当たる可能性はありませんでした。045のほうがよいコールでした。同じ場面が10回あれば、合わせて2手ほど得をします。
}

func ExampleLanguage_Advice() {
	game, err := numeron.ParseLog("123 0E1B\n245 2E0B")
	if err != nil {
		log.Fatal(err)
	}
	ranked, err := numeron.Analyzer{}.Rank(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(numeron.English.Advice(ranked[0]))
	fmt.Println(numeron.Japanese.Advice(ranked[0]))
	// Output:
	// 046 cannot be the secret, but its answer narrows things down. With good play, expect to win in about 2.7 calls, this one included.
	// 046は当たりませんが、候補を絞るのに役立ちます。うまく続ければ、このコールを含めてあと2.7手ほどで当たります。
}

// An answer was misheard. Which one?
func ExampleLanguage_Suspects() {
	game, err := numeron.ParseLog("123 0E0B\n456 0E1B")
	if err != nil {
		log.Fatal(err)
	}
	clue := numeron.Target{Digit: 1, Found: true, Position: 0}
	fmt.Println(numeron.English.Suspects(game, clue))
	fmt.Println(numeron.Japanese.Suspects(game, clue))
	// Output:
	// Target (the 1st card is 1) contradicts the earlier clues. If it is right, look for the mistake in 123 0E0B (clue 1).
	// 「ターゲット（1枚目は1）」は、これまでの手がかりと矛盾します。どこかの答えが間違っています。これが正しければ、1番目の「123 0イート0バイト」に間違いがないか確かめてください。
}
