package numeron_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/asobi/asobi/numeron"
)

func ExampleMatch() {
	match, err := numeron.NewMatch(numeron.Rules{},
		numeron.Hand{Secret: "123", Items: numeron.Items{Slash: true}},
		numeron.Hand{Secret: "509", Items: numeron.Items{Shuffle: true}})
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range []numeron.Move{
		{Question: numeron.Shuffle{}, Secret: "950"},
		{Question: numeron.Slash(0)},
		{Question: numeron.Target{Digit: 5}},
		{Question: numeron.Call{Number: "590"}},
		{Question: numeron.Call{Number: "123"}},
	} {
		fmt.Print(match.ToMove(), " at ", match.Stage(), ": ")
		var clue numeron.Clue
		if match, clue, err = match.Play(move); err != nil {
			fmt.Println(err) // the match is as it was
		} else {
			fmt.Println(clue)
		}
	}
	fmt.Println(match.Stage(), "and won by", match.ToMove())
	// Output:
	// Second at Defend: shuffle
	// First at Attack: slash 9
	// First at Calling: numeron: you have no Target left
	// First at Calling: 590 1E2B
	// Second at Attack: 123 3E0B
	// Over and won by Second
}

// A chat bot keeps nothing but the match's JSON and the CPU's seed between two messages.
func ExampleMatch_bot() {
	const you, language = numeron.First, numeron.English
	cpu := numeron.CPU{Level: numeron.Casual, Seed: 7} // a real bot draws rand.Uint64() for each match

	reply := func(stored []byte, typed string) ([]byte, error) {
		var match numeron.Match
		if err := json.Unmarshal(stored, &match); err != nil {
			return stored, err
		}
		move, err := match.View(you).ParseMove(typed)
		for err == nil {
			before := match.View(you)
			var clue numeron.Clue
			if match, clue, err = match.Play(move); err != nil {
				break
			}
			fmt.Println(language.Sentence(before, move, clue))
			if match.Stage() == numeron.Over || match.ToMove() == you {
				fmt.Println(language.Prompt(match.View(you)))
				return json.Marshal(match)
			}
			move, err = cpu.Choose(context.Background(), match.View(you.Other()))
		}
		return stored, err
	}

	secret, _ := cpu.Secret(numeron.Rules{})
	match, _ := numeron.NewMatch(numeron.Rules{}, numeron.Hand{Secret: "123", Items: numeron.Items{Target: true}}, numeron.Hand{Secret: secret})
	stored, err := json.Marshal(match)
	for _, typed := range []string{"target 7", "nice one", "455", "４５６"} {
		fmt.Println(">", typed)
		if stored, err = reply(stored, typed); err != nil && !errors.Is(err, numeron.ErrNotAMove) { // let mere talk go by
			fmt.Println(language.Message(err))
		}
	}
	// Output:
	// > target 7
	// You use Target: 7 is their 1st card.
	// Call a 3-digit number.
	// > nice one
	// > 455
	// "455" repeats the digit 5.
	// > ４５６
	// You call 456: 0 Eat, 1 Bite.
	// Your opponent calls 759: 0 Eat, 0 Bite.
	// Call a 3-digit number.
}

// At a real table, fill in a View and ask what Expert would do.
func ExampleCPU_Choose() {
	// They have 231 and 312 left to choose between, and I have a Shuffle.
	exposed, _ := numeron.Calculator{}.Apply(numeron.Call{Number: "123", Bite: 3})
	known, _ := numeron.Calculator{}.Apply(numeron.Call{Number: "456", Bite: 3})
	move, err := numeron.CPU{}.Choose(context.Background(), numeron.View{
		Stage: numeron.Defend, MyMove: true, Secret: "231",
		Items: numeron.Items{Shuffle: true}, Known: known, Exposed: exposed,
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(move.Question)
	// Output: shuffle
}

func ExampleWinChance() {
	twoLeft, _ := numeron.Calculator{}.Apply(numeron.Call{Number: "123", Bite: 3})
	view := numeron.View{Stage: numeron.Attack, MyMove: true, Known: twoLeft, Exposed: twoLeft}
	chance, err := numeron.WinChance(context.Background(), view)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(chance) // I am right at once, or we both miss
	fmt.Println(numeron.Japanese.Outlook(chance))
	// Output:
	// 0.75
	// あなたが勝つ確率は、およそ75%です。
}

func ExampleView_ParseMove() {
	view := numeron.View{Stage: numeron.Defend, MyMove: true, Secret: "123", Items: numeron.AllItems()}
	fmt.Println(numeron.Japanese.Prompt(view))
	move, _ := view.ParseMove("チェンジ　１４３")
	fmt.Printf("%#v %s\n", move.Question, move.Secret)
	// Output:
	// 次は相手の攻撃です。守るなら「シャッフル 新しいナンバー」か「チェンジ 新しいナンバー」、そのままなら「パス」と入力してください。
	// numeron.Change{Position:1, High:false} 143
}

// Only Secret names the viewer's number, so the rest can go to a channel that the opponent reads.
func ExampleLanguage_Secret() {
	match, _ := numeron.NewMatch(numeron.Rules{}, numeron.Hand{Secret: "123"}, numeron.Hand{Secret: "509"})
	view := match.View(numeron.First)
	fmt.Println("in the log:", match)
	fmt.Println("to everyone:", numeron.English.Prompt(view))
	fmt.Println("in private:", numeron.English.Secret(view))
	// Output:
	// in the log: Attack: First to move
	// to everyone: Call a 3-digit number.
	// in private: Your number is 123.
}

func ExampleMatch_Resign() {
	match, _ := numeron.NewMatch(numeron.Rules{}, numeron.Hand{Secret: "123"}, numeron.Hand{Secret: "509"})
	match = match.Resign(numeron.Second)
	fmt.Println(match)
	fmt.Println(numeron.Japanese.Prompt(match.View(numeron.Second)))
	fmt.Println(numeron.Japanese.Reveal(match, numeron.Second))
	// Output:
	// Over: First won
	// あなたの降参で、相手の勝ちです。
	// 相手のナンバーは123でした。
}

func ExampleLanguage_Message() {
	_, err := numeron.ParseNumber("112")
	fmt.Println(numeron.English.Message(err))
	fmt.Println(numeron.Language("ja-JP").Message(err))
	// Output:
	// "112" repeats the digit 1.
	// 「112」は1が重複しています。すべて違う数字にしてください。
}

func ExampleRules_ParseClues() {
	mastermind := numeron.Rules{Digits: 4, Cards: "123456", Repeats: true}
	fmt.Println(mastermind.ParseClues("1122 1 black 0 white\n1344 0A1B"))
	_, err := mastermind.ParseClues("1127 1A0B")
	fmt.Println(err)
	// Output:
	// [1122 1E0B 1344 0E1B] <nil>
	// numeron: line 1, "1127 1A0B": "1127" holds 7, and the cards in play are 123456
}
