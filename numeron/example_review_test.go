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
		3. 167 1E1B
		4. 368 1E0B
		5. 907 0E2B`)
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
}
