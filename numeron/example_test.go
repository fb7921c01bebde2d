package numeron_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"
	"time"

	"github.com/asobi/asobi/numeron"
)

// The Analyzer finds a secret that it cannot see.
func Example() {
	const secret = "509"
	var game numeron.Calculator // a new 3-digit game
	for {
		call, err := numeron.Analyzer{}.Best(context.Background(), game)
		if err != nil {
			log.Fatal(err)
		}
		clue, err := numeron.Answer(secret, numeron.Call{Number: call})
		if err != nil {
			log.Fatal(err)
		}
		if game, err = game.Apply(clue); err != nil {
			log.Fatal(err)
		}
		fmt.Println(clue, "leaves", game.Count())
		if call == secret {
			break
		}
	}
	// Output:
	// 012 0E1B leaves 252
	// 134 0E0B leaves 80
	// 506 2E0B leaves 7
	// 507 2E0B leaves 2
	// 508 2E0B leaves 1
	// 509 3E0B leaves 1
}

func ExampleParseNumber() {
	fmt.Println(numeron.ParseNumber("０ １ ２"))

	_, err := numeron.ParseNumber("121")
	fmt.Println(err, errors.Is(err, numeron.ErrRepeatedDigit))
	// Output:
	// 012 <nil>
	// numeron: "121" repeats the digit 1 true
}

func ExampleJudge() {
	result, err := numeron.Judge("509", "590")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result, "is", result.Eat, "in place and", result.Bite, "elsewhere")
	// Output:
	// 1E2B is 1 in place and 2 elsewhere
}

// A program that holds the secret answers calls and items alike.
func ExampleAnswer() {
	for _, question := range []numeron.Clue{
		numeron.Call{Number: "590"},
		numeron.Double{Position: 0},
		numeron.Target{Digit: 9},
		numeron.Target{Digit: 1},
		numeron.HighLow(""),
		numeron.Slash(0),
	} {
		clue, err := numeron.Answer("509", question)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(clue)
	}
	// Output:
	// 590 1E2B
	// double 0 5
	// target 9 2
	// target 1 no
	// highlow HLH
	// slash 9
}

func ExampleParseClues() {
	clues, err := numeron.ParseClues(`Friday's game
		123 0EAT 1BITE
		２４５，２，０
		Slash 7  # from the item
	`)
	fmt.Println(clues, err)

	_, err = numeron.ParseClues("123 0E1B\n456 2E1B")
	fmt.Println(err)
	// Output:
	// [123 0E1B 245 2E0B slash 7] <nil>
	// numeron: line 2, "456 2E1B": 2E1B cannot happen with 3 digits
}

// In JSON a clue is its text. A list of mixed clues is read back through ParseClues.
func ExampleClue_json() {
	stored, err := json.Marshal([]numeron.Clue{numeron.Call{Number: "123", Bite: 1}, numeron.Slash(7)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(stored))

	var lines []string
	if err := json.Unmarshal(stored, &lines); err != nil {
		log.Fatal(err)
	}
	fmt.Println(numeron.ParseClues(strings.Join(lines, "\n")))
	// Output:
	// ["123 0E1B","slash 7"]
	// [123 0E1B slash 7] <nil>
}

func ExampleNewCalculator() {
	game, err := numeron.NewCalculator(4)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Digits(), "digits,", game.Count(), "possibilities")
	// Output:
	// 4 digits, 5040 possibilities
}

func ExampleCalculator_Apply() {
	game, err := numeron.Calculator{}.Apply(
		numeron.Call{Number: "123", Eat: 0, Bite: 1},
		numeron.Call{Number: "245", Eat: 2, Bite: 0},
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Possibilities())
	fmt.Println("the first digit is one of", game.DigitsAt(0))
	fmt.Println("one clue earlier:", game.Undo().Count())
	// Output:
	// [205 240 246 247 248 249 265 275 285 295 345]
	// the first digit is one of [2 3]
	// one clue earlier: 252
}

// Shuffle and Change alter the secret, so they can add possibilities.
func ExampleCalculator_Apply_items() {
	var game numeron.Calculator
	for _, clue := range []numeron.Clue{
		numeron.Call{Number: "234", Eat: 0, Bite: 3},
		numeron.Change{Position: 0, High: false},
		numeron.Slash(4),
		numeron.Shuffle{},
		numeron.Target{Digit: 4, Found: true, Position: 2},
	} {
		var err error
		if game, err = game.Apply(clue); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%-13v%v\n", clue, game.Possibilities())
	}
	// Output:
	// 234 0E3B     [342 423]
	// change 0 low [023 042 123 142]
	// slash 4      [042]
	// shuffle      [024 042 204 240 402 420]
	// target 4 2   [024 204]
}

// When a clue is refused, Suspects says which earlier answer may have been mistyped.
func ExampleCalculator_Suspects() {
	game, err := numeron.Calculator{}.Apply(
		numeron.Call{Number: "123", Eat: 0, Bite: 0},
		numeron.Call{Number: "456", Eat: 0, Bite: 1},
	)
	if err != nil {
		log.Fatal(err)
	}
	_, err = game.Apply(numeron.Double{Position: 0, Digit: 1})
	if refused, ok := errors.AsType[*numeron.ClueError](err); ok && errors.Is(err, numeron.ErrContradiction) {
		fmt.Println(err)
		for _, i := range game.Suspects(refused.Clue) {
			fmt.Println("check", game.History()[i])
		}
	}
	// Output:
	// numeron: Double (the 1st card is 1) contradicts the earlier clues
	// check 123 0E0B
}

func ExampleCalculator_Partition() {
	game, err := numeron.Calculator{}.Apply(numeron.Call{Number: "123", Eat: 1, Bite: 1})
	if err != nil {
		log.Fatal(err)
	}
	parts, err := game.Partition(numeron.Target{Digit: 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, part := range parts {
		fmt.Println(part.Answer, "leaves", part.Count)
	}
	// Output:
	// target 1 no leaves 14
	// target 1 0 leaves 14
	// target 1 1 leaves 7
	// target 1 2 leaves 7
}

// Which item would tell most? A Double is not yours to learn from: it is the opponent's Double that shows their card.
func ExampleCalculator_RankItems() {
	game, err := numeron.Calculator{}.Apply(numeron.Call{Number: "123", Eat: 1, Bite: 1})
	if err != nil {
		log.Fatal(err)
	}
	mine := slices.DeleteFunc(game.RankItems(), func(item numeron.ItemAdvice) bool {
		_, theirs := item.Question.(numeron.Double)
		return theirs
	})
	for _, item := range mine[:3] {
		switch question := item.Question.(type) {
		case numeron.Target:
			fmt.Print("Target on the digit ", question.Digit)
		case numeron.HighLow:
			fmt.Print("HighLow")
		case numeron.Slash:
			fmt.Print("Slash")
		}
		fmt.Printf(" leaves %.1f of %d\n", item.ExpectedCount, game.Count())
	}
	// Output:
	// Slash leaves 6.6 of 42
	// HighLow leaves 10.6 of 42
	// Target on the digit 1 leaves 11.7 of 42
}

// A bot stores a game between messages. In JSON, a Calculator is its saved text.
func ExampleCalculator_MarshalText() {
	type Session struct {
		Player string
		Game   numeron.Calculator
	}
	game, err := numeron.Calculator{}.Apply(numeron.Call{Number: "123", Bite: 1}, numeron.HighLow("HLH"))
	if err != nil {
		log.Fatal(err)
	}
	stored, err := json.Marshal(Session{Player: "red", Game: game})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(stored))

	var later Session
	if err := json.Unmarshal(stored, &later); err != nil {
		log.Fatal(err)
	}
	fmt.Print(later.Game)
	fmt.Println(later.Game.Count(), "possibilities")
	// Output:
	// {"Player":"red","Game":"digits 3\n123 0E1B\nhighlow HLH\n"}
	// digits 3
	// 123 0E1B
	// highlow HLH
	// 40 possibilities
}

// The best call is often one that cannot be the secret.
func ExampleAnalyzer_Best() {
	game, err := numeron.Calculator{}.Apply(numeron.Call{Number: "123", Bite: 1}, numeron.Call{Number: "245", Eat: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Possibilities())
	fmt.Println(numeron.Analyzer{}.Best(context.Background(), game))
	fmt.Println(numeron.Analyzer{CandidatesOnly: true}.Best(context.Background(), game))
	// Output:
	// [205 240 246 247 248 249 265 275 285 295 345]
	// 046 <nil>
	// 205 <nil>
}

// Early in a 5-digit game a proof is out of reach. Give Optimal a deadline, and fall back on Auto.
func ExampleAnalyzer_Best_deadline() {
	game, err := numeron.NewCalculator(5)
	if err != nil {
		log.Fatal(err)
	}
	if game, err = game.Apply(numeron.Call{Number: "01234", Bite: 2}); err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Millisecond)
	defer cancel()
	call, err := numeron.Analyzer{Mode: numeron.Optimal}.Best(ctx, game)
	if errors.Is(err, context.DeadlineExceeded) {
		call, err = numeron.Analyzer{}.Best(context.Background(), game)
	}
	fmt.Println(call, err)
	// Output:
	// 12567 <nil>
}

func ExampleAnalyzer_Rank() {
	game, err := numeron.Calculator{}.Apply(numeron.Call{Number: "123", Eat: 1, Bite: 1}, numeron.Slash(5))
	if err != nil {
		log.Fatal(err)
	}
	ranked, err := numeron.Analyzer{Mode: numeron.Optimal}.Rank(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}
	for _, advice := range []numeron.Advice{ranked[0], ranked[len(ranked)-1]} {
		fmt.Printf("%s: %.2f calls on average, may win: %v\n", advice.Number, advice.Score, advice.Candidate)
	}
	// Output:
	// 613: 1.83 calls on average, may win: true
	// 976: 2.67 calls on average, may win: false
}

// The least mean needs 7 calls at worst. Minimax never needs more than 6.
func ExampleSimulator() {
	secrets := numeron.Calculator{}.Possibilities()
	for _, mode := range []numeron.Mode{numeron.Optimal, numeron.Minimax} {
		report, err := numeron.Simulator{Strategy: numeron.Analyzer{Mode: mode}.Best}.Run(context.Background(), secrets)
		if err != nil {
			log.Fatal(err)
		}
		stats := report.Stats()
		fmt.Printf("%v: mean %.3f, worst %d, games by calls %v\n", mode, stats.Mean, stats.Max, stats.Histogram)
	}
	// Output:
	// Optimal: mean 4.965, worst 7, games by calls [0 1 4 25 156 341 189 4]
	// Minimax: mean 5.157, worst 6, games by calls [0 1 4 22 99 322 272]
}

// Any function of the game can be measured.
func ExampleStrategy() {
	lowest := func(_ context.Context, game numeron.Calculator) (numeron.Number, error) {
		return game.Possibilities()[0], nil
	}
	report, err := numeron.Simulator{Strategy: lowest}.Run(context.Background(), []numeron.Number{"509"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Games[0].Calls)
	// Output:
	// [012 0E1B 134 0E0B 256 0E1B 507 2E0B 508 2E0B 509 3E0B]
}

// An opponent that a person can beat.
func ExampleRandomCandidate() {
	simulator := numeron.Simulator{Strategy: numeron.RandomCandidate(1)}
	report, err := simulator.Run(context.Background(), numeron.Calculator{}.Possibilities())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f calls on average\n", report.Stats().Mean)
	// Output:
	// 5.26 calls on average
}
