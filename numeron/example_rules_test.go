package numeron_test

import (
	"context"
	"fmt"
	"log"

	"github.com/asobi/asobi/numeron"
)

// Mastermind has six colours, here the digits 1 to 6. Eat is the black pegs, and Bite the white.
func ExampleRules_mastermind() {
	const secret = "3632"
	mastermind := numeron.Rules{Digits: 4, Cards: "123456", Repeats: true}
	game, err := mastermind.NewCalculator()
	if err != nil {
		log.Fatal(err)
	}
	for call := numeron.Number(""); call != secret; {
		if call, err = (numeron.Analyzer{}).Best(context.Background(), game); err != nil {
			log.Fatal(err)
		}
		answer, err := mastermind.Judge(secret, call)
		if err != nil {
			log.Fatal(err)
		}
		if game, err = game.Apply(numeron.Call{Number: call, Eat: answer.Eat, Bite: answer.Bite}); err != nil {
			log.Fatal(err)
		}
		fmt.Println(call, answer, "leaves", game.Count())
	}
	// Output:
	// 1123 0E2B leaves 222
	// 2434 1E1B leaves 44
	// 3235 2E1B leaves 4
	// 3332 3E0B leaves 1
	// 3632 4E0B leaves 1
}

func ExampleRules_NewCalculator() {
	for _, rules := range []numeron.Rules{
		{Digits: 4},                      // Hit & Blow
		{Digits: 4, NoLeadingZero: true}, // the same, as a number from 1023 to 9876
		{Digits: 4, Cards: "123456789"},  // Bulls and Cows on 1 to 9
		{Digits: 4, Cards: "123"},
	} {
		if game, err := rules.NewCalculator(); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(game.Count(), "secrets")
		}
	}
	// Output:
	// 5040 secrets
	// 4536 secrets
	// 3024 secrets
	// numeron: the cards "123" make no legal number of 4 digits
}

func ExampleRules_ParseNumber() {
	rules := numeron.Rules{Digits: 4, Cards: "012345", NoLeadingZero: true}
	for _, typed := range []string{"１０２３", "0123", "1237"} {
		if number, err := rules.ParseNumber(typed); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(number)
		}
	}
	// Output:
	// 1023
	// numeron: "0123" starts with 0, which these rules forbid
	// numeron: "1237" holds 7, and the cards in play are 012345
}

// The secret has two 1s, so the call's third 1 counts for nothing.
func ExampleRules_Judge() {
	fmt.Println(numeron.Rules{Digits: 4, Repeats: true}.Judge("1123", "3111"))
	// Output:
	// 1E2B <nil>
}

// Knuth's rule breaks any Mastermind code in five calls. The least mean needs six at worst.
func ExampleSimulator_rules() {
	mastermind := numeron.Rules{Digits: 4, Cards: "123456", Repeats: true}
	game, err := mastermind.NewCalculator()
	if err != nil {
		log.Fatal(err)
	}
	for _, mode := range []numeron.Mode{numeron.Minimax, numeron.Optimal} {
		simulator := numeron.Simulator{Strategy: numeron.Analyzer{Mode: mode}.Best, Rules: mastermind}
		report, err := simulator.Run(context.Background(), game.Possibilities())
		if err != nil {
			log.Fatal(err)
		}
		stats := report.Stats()
		fmt.Printf("%v: %d calls, worst %d\n", mode, stats.Total, stats.Max)
	}
	// Output:
	// Minimax: 5801 calls, worst 5
	// Optimal: 5625 calls, worst 6
}

// The secret was 023 or 123, and then its first card changed. Either could have become 423.
func ExampleCalculator_Chances() {
	clues, err := numeron.ParseClues("529 1E0B\n583 1E0B\n789 0E0B\n564 0E0B\nchange 0 low")
	if err != nil {
		log.Fatal(err)
	}
	game, err := numeron.Calculator{}.Apply(clues...)
	if err != nil {
		log.Fatal(err)
	}
	for _, chance := range game.Chances() {
		fmt.Printf("%s %.0f%%\n", chance.Number, 100*chance.Probability)
	}
	// Output:
	// 423 50%
	// 023 25%
	// 123 25%
}

// Auto answers at once, so early in a game its Score is an estimate.
func ExampleAdvice() {
	game, err := numeron.NewCalculator(4)
	if err != nil {
		log.Fatal(err)
	}
	later, err := game.Apply(numeron.Call{Number: "0123", Eat: 2, Bite: 2})
	if err != nil {
		log.Fatal(err)
	}
	for _, position := range []numeron.Calculator{game, later} {
		ranked, err := numeron.Analyzer{}.Rank(context.Background(), position)
		if err != nil {
			log.Fatal(err)
		}
		if best := ranked[0]; best.Exact {
			fmt.Printf("%s: %.3f calls on average\n", best.Number, best.Score)
		} else {
			fmt.Printf("%s: about %.1f calls on average\n", best.Number, best.Score)
		}
	}
	// Output:
	// 0123: about 5.2 calls on average
	// 0132: 2.500 calls on average
}
