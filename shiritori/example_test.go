package shiritori_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/asobi/asobi/shiritori"
	"github.com/asobi/asobi/shiritori/nouns"
)

// A whole bot: a person says any noun as they would in a chat, and the CPU answers with an everyday one.
func Example() {
	ctx := context.Background()
	game, _ := nouns.NewGame(shiritori.Rules{})
	cpu, ja := shiritori.CPU{Level: shiritori.Beginner}, shiritori.Japanese // a Seed for each match varies its words

	for _, message := range []string{"じゃあ、りんご！", "らっぱ", "蜜柑です"} {
		var err error
		if game, err = game.Play(message); err != nil { // a refused word leaves the game as it was
			fmt.Println(ja.Message(err))
			continue
		}
		if reply, err := cpu.Choose(ctx, game); err == nil {
			game, _ = game.PlayWord(reply)
			fmt.Println(ja.Word(reply))
		} else if errors.Is(err, shiritori.ErrGiveUp) {
			game = game.Resign()
		}
		fmt.Println(ja.StatusFor(game, shiritori.First))
	}
	// Output:
	// ゴミ
	// 次は「ミ」で始まる言葉です。
	// 「らっぱ」は「ラ」で始まるので、「ミ」で始まる言葉にしてください。
	// 「蜜柑（ミカン）」は「ン」で終わるので、あなたの負けです。
}

// A person and the CPU take turns with Pokémon names.
func Example_pokemon() {
	game, err := shiritori.NewGame(shiritori.Pokemon(), shiritori.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	if game, err = game.Play("ぴかちゅう"); err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(game.Candidates()), "names start with", game.Next())

	reply, err := shiritori.CPU{}.Choose(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}
	if game, err = game.PlayWord(reply); err != nil {
		log.Fatal(err)
	}
	fmt.Println("the CPU plays", reply.Name, "and leaves", len(game.Candidates()))
	// Output:
	// 22 names start with ウ
	// the CPU plays ウールー and leaves 10
}

func ExampleHead() {
	fmt.Println(shiritori.Head("「ぴかちゅう！」"))
	fmt.Println(shiritori.Head("林檎(りんご)"))
	fmt.Println(shiritori.Head("林檎"))
	// Output:
	// ピ <nil>
	// リ <nil>
	//  shiritori: "林檎" cannot be read, so write it in kana or add its reading, as in 林檎(りんご)
}

func ExampleTail() {
	for _, word := range []string{"ピカチュウ", "ミュウツー", "カイリュー", "ポリゴン２", "いすゞ"} {
		tail, _ := shiritori.Tail(word)
		fmt.Println(word, tail)
	}
	// Output:
	// ピカチュウ ウ
	// ミュウツー ツ
	// カイリュー ユ
	// ポリゴン２ ツ
	// いすゞ ズ
}

// The same word ends on a different kana in each household.
func ExampleRules() {
	for _, rules := range []shiritori.Rules{
		{},
		{LongVowel: true},
		{Digraphs: true},
		{Digraphs: true, IgnoreDakuten: true},
	} {
		tail, _ := rules.Tail("マネージャー")
		fmt.Println(tail)
	}
	// Output:
	// ヤ
	// ア
	// ジャ
	// シャ
}

func ExampleRules_ignoreDakuten() {
	game := shiritori.NewOpenGame(shiritori.Rules{IgnoreDakuten: true})
	game, _ = game.Play("らっぱ")
	fmt.Println(game.Next())
	_, err := game.Play("バナナ")
	fmt.Println(err)
	// Output:
	// ハ
	// <nil>
}

func ExamplePokemon() {
	names := shiritori.Pokemon()
	fmt.Println(len(names), names[24].Name, names[28].Name, names[28].Reading)
	// Output: 1025 ピカチュウ ニドラン♀ ニドランメス
}

// Words with one reading are used up together.
func ExampleNewGame() {
	game, err := shiritori.NewGame([]shiritori.Word{
		{Name: "橋", Reading: "はし"},
		{Name: "箸", Reading: "はし"},
		{Name: "芝", Reading: "しば"},
		{Name: "バッハ"},
	}, shiritori.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	for _, word := range []string{"箸", "しば", "ばっは"} {
		if game, err = game.Play(word); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Played(), game.Status())
	// Output: [{箸 ハシ} {芝 シバ} {バッハ バッハ}] NoWordLeft
}

// A referee for people who play with any words they like.
func ExampleNewOpenGame() {
	game := shiritori.NewOpenGame(shiritori.Rules{})
	for _, message := range []string{"しりとり", "林檎", "林檎（りんご）", "ラッパ", "ごはん🍚"} {
		var err error
		if game, err = game.Play(message); err != nil { // a refused word leaves the game as it was
			fmt.Println(err)
		}
	}
	fmt.Println(game.Status(), "after", len(game.Played()), "words")
	// Output:
	// shiritori: "林檎" cannot be read, so write it in kana or add its reading, as in 林檎(りんご)
	// shiritori: "ラッパ" starts with ラ, and the next word must start with ゴ
	// EndedOnN after 3 words
}

// The person plays any word, and the CPU answers with the Pokémon names until it knows none.
func ExampleGame_Open() {
	game, _ := shiritori.NewGame(shiritori.Pokemon()[:151], shiritori.Rules{})
	game = game.Open()
	for _, message := range []string{"林檎(りんご)", "りんご", "とかげｗ", "ラッコ", "がいこくご(^^)ノ", "くろいぬ"} {
		var err error
		if game, err = game.Play(message); err != nil {
			fmt.Println(shiritori.Japanese.Message(err))
			continue
		}
		reply, err := shiritori.CPU{}.Choose(context.Background(), game)
		if err != nil {
			fmt.Println(shiritori.Japanese.Message(err))
			break
		}
		game, _ = game.PlayWord(reply)
		fmt.Println(message, "→", reply.Name)
	}
	// Output:
	// 林檎(りんご) → ゴースト
	// 「りんご」はもう使われています。
	// とかげｗ → ゲンガー
	// 「ラッコ」は「ラ」で始まるので、「ガ」で始まる言葉にしてください。
	// がいこくご(^^)ノ → ゴルダック
	// もう言葉が思いつかないので、降参します。あなたの勝ちです。
}

// Talk around a word is dropped, and a word that only looks like talk stays whole.
func ExampleGame_Play_chat() {
	game, _ := nouns.NewGame(shiritori.Rules{})
	for _, message := range []string{"@bot みかんです", "さかな", "たぬきかな？", "じゃあ「唐揚げ」で", "ぶた -> たぬき", "ちょこれいと", "走る"} {
		if next, err := game.Play(message); err != nil {
			fmt.Println(shiritori.Japanese.Message(err))
		} else {
			fmt.Println(shiritori.Japanese.Word(next.Played()[0]))
		}
	}
	// Output:
	// みかん
	// さかな
	// たぬき
	// 唐揚げ（カラアゲ）
	// どれが答えか分からないので、言葉を1つだけ書いてください。
	// 「ちょこれいと」は見つかりません。もしかして「チョコレート」？
	// 「走る」は辞書に見つからないので、ものの名前（名詞）で答えてください。
}

// slang is a Dictionary of one's own, by the spelling of each name and reading.
type slang map[string][]shiritori.Word

func (s slang) Lookup(text string) []shiritori.Word { return s[text] }

func ExampleGame_WithDictionary() {
	words := slang{}
	for _, w := range []shiritori.Word{{Name: "色違い", Reading: "いろちがい"}, {Name: "御三家", Reading: "ごさんけ"}} {
		for _, text := range []string{w.Name, w.Reading} {
			words[shiritori.Spelling(text)] = append(words[shiritori.Spelling(text)], w)
		}
	}
	game, _ := shiritori.NewGame(shiritori.Pokemon(), shiritori.Rules{})
	game = game.WithDictionary(words)
	for _, message := range []string{"御三家", "けむっそん", "ケーシィ", "いろちがい"} {
		var err error
		game, err = game.Play(message)
		fmt.Println(game.Next(), err)
	}
	// Output:
	// ケ <nil>
	// ケ shiritori: "けむっそん" was not found: did you mean "ケムッソ"?
	// イ <nil>
	// イ <nil>
}

// A player who is stuck asks for a hint, and then gives up.
func ExampleLanguage_Hint() {
	game, _ := nouns.NewGame(shiritori.Rules{})
	game, _ = game.StartAt("ぬ")
	ranked, err := shiritori.Rank(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(shiritori.Japanese.Hint(ranked))

	game = game.Resign()
	fmt.Println(shiritori.Japanese.StatusFor(game, shiritori.First))
	fmt.Println(game.Winner())
	// Output:
	// 「ヌードル」はどうですか？
	// 降参したので、あなたの負けです。
	// Second true
}

func ExampleLanguage_LevelName() {
	for _, level := range []shiritori.Level{shiritori.Beginner, shiritori.Casual, shiritori.Expert} {
		fmt.Println(level, shiritori.Japanese.LevelName(level))
	}
	// Output:
	// Beginner かんたん
	// Casual ふつう
	// Expert むずかしい
}

func ExampleParseWord() {
	for _, message := range []string{"東京タワーヾ(^^)ノ", "紅葉（もみじ）ｗｗ"} {
		fmt.Printf("%+v\n", shiritori.ParseWord(message))
	}
	// Output:
	// {Name:東京タワー Reading:}
	// {Name:紅葉 Reading:もみじ}
}

func ExampleRules_lenient() {
	game, _ := shiritori.NewOpenGame(shiritori.Rules{Lenient: true, SkipN: true, MinLength: 3}).Play("ルビー")
	fmt.Println(shiritori.English.Status(game))
	for _, word := range []string{"ビール", "ピーマン", "いちご", "いす"} {
		if next, err := game.Play(word); err != nil {
			fmt.Println(shiritori.English.Message(err))
		} else {
			fmt.Println(word, "→", next.Next())
		}
	}
	// Output:
	// The next word must start with ビ, イ, ヒ or ピ.
	// ビール → ル
	// ピーマン → マ
	// いちご → ゴ
	// "いす" has 2 kana, and a word must have at least 3.
}

func ExampleLanguage() {
	game, _ := shiritori.Game{}.Play("しりとり")
	_, err := game.Play("ゴリラ")
	ended, _ := game.Play("林間(りんかん)")
	for _, language := range []shiritori.Language{"ja-JP", shiritori.English} {
		fmt.Println(language.Status(game))
		fmt.Println(language.Message(err))
		fmt.Println(language.Status(ended))
	}
	// Output:
	// 次は「リ」で始まる言葉です。
	// 「ゴリラ」は「ゴ」で始まるので、「リ」で始まる言葉にしてください。
	// 「林間（リンカン）」は「ン」で終わるので、負けです。
	// The next word must start with リ.
	// "ゴリラ" starts with ゴ, and the next word must start with リ.
	// "林間 (リンカン)" ends in ン, so it loses.
}

func ExampleGame_Play() {
	game, _ := shiritori.NewGame(shiritori.Pokemon(), shiritori.Rules{})
	for _, typed := range []string{"ぽりごんz", "ニドランメス", "カプコケコ", "ﾐｭｳﾂｰ", "ぴかちゅう～⚡"} {
		next, err := game.Play(typed)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(next.Played()[0].Name, next.Next())
	}
	// Output:
	// ポリゴンＺ ト
	// ニドラン♀ ス
	// カプ・コケコ コ
	// ミュウツー ツ
	// ピカチュウ ウ
}

func ExampleGame_Candidates() {
	game, _ := shiritori.NewGame(shiritori.Pokemon()[:151], shiritori.Rules{})
	game, _ = game.StartAt("う")
	for _, w := range game.Candidates() {
		fmt.Println(w.Name)
	}
	// Output:
	// ウツドン
	// ウインディ
	// ウツボット
}

// A bot indexes its list once, and keeps each chat's match as JSON between messages.
func ExampleGame_Resume() {
	fresh, _ := shiritori.NewGame(shiritori.Pokemon(), shiritori.Rules{})
	database := map[string][]byte{}

	answer := func(chat, message string) (string, error) {
		var record shiritori.Record
		if stored, ok := database[chat]; ok {
			if err := json.Unmarshal(stored, &record); err != nil {
				return "", err
			}
		}
		game, err := fresh.Resume(record)
		if err != nil {
			return "", err
		}
		if game, err = game.Play(message); err != nil {
			return "", err
		}
		if game.Status() != shiritori.Playing {
			delete(database, chat)
			return "game over", nil
		}
		reply, err := shiritori.CPU{}.Choose(context.Background(), game)
		if err != nil {
			return "", err
		}
		if game, err = game.PlayWord(reply); err != nil {
			return "", err
		}
		if game.Status() != shiritori.Playing {
			delete(database, chat)
			return reply.Name + ", and game over", nil
		}
		database[chat], err = json.Marshal(game.Record())
		return reply.Name, err
	}

	fmt.Println(answer("chat 1", "ぴかちゅう"))
	fmt.Println(string(database["chat 1"]))
	fmt.Println(answer("chat 1", "ピカチュウ"))
	fmt.Println(answer("chat 1", "るなとーん"))
	// Output:
	// ウールー <nil>
	// {"Start":"","Words":[{"Name":"ピカチュウ","Reading":"ピカチュウ"},{"Name":"ウールー","Reading":"ウールー"}]}
	//  shiritori: "ピカチュウ" has been played already
	// game over <nil>
}

// An error carries its facts, so a bot can answer in a voice of its own.
func ExampleWordError() {
	game, _ := shiritori.NewOpenGame(shiritori.Rules{}).StartAt("リ")
	for _, message := range []string{"ゴリラ", "林檎"} {
		_, err := game.Play(message)
		switch e, _ := errors.AsType[*shiritori.WordError](err); {
		case errors.Is(err, shiritori.ErrWrongHead):
			fmt.Printf("「%s」ではなく「%s」から始めてね\n", e.Got, e.Want)
		case errors.Is(err, shiritori.ErrUnreadable):
			fmt.Printf("「%c」が読めないよ\n", e.Char)
		}
	}
	// Output:
	// 「ゴ」ではなく「リ」から始めてね
	// 「林」が読めないよ
}

// Master plays a whole game against a Classic CPU that sometimes strays.
func ExampleCPU() {
	game, _ := shiritori.NewGame(shiritori.Pokemon(), shiritori.Rules{})
	players := []shiritori.CPU{
		{Level: shiritori.Master},
		{Level: shiritori.Classic, Randomness: shiritori.ClassicRandomness, Seed: 7},
	}
	for game.Status() == shiritori.Playing {
		word, err := players[game.ToMove()].Choose(context.Background(), game)
		if err != nil {
			log.Fatal(err)
		}
		game, _ = game.PlayWord(word)
	}
	winner, _ := game.Winner()
	fmt.Println(players[winner].Level, "wins")
	// Output: Master wins
}

// A CPU that knows only a share of the list runs out of words sooner.
func ExampleCPU_vocabulary() {
	game, _ := shiritori.NewGame(shiritori.Pokemon(), shiritori.Rules{})
	game, _ = game.Play("ウールー")
	for _, vocabulary := range []float64{1, 0.03} {
		reply, err := shiritori.CPU{Vocabulary: vocabulary, Seed: 1}.Choose(context.Background(), game)
		if errors.Is(err, shiritori.ErrGiveUp) {
			fmt.Println(shiritori.English.Message(err))
		} else {
			fmt.Println(reply.Name)
		}
	}
	// Output:
	// ルリリ
	// The CPU cannot think of a word and gives up, so you win.
}

// The advice on a word that was played is its review.
func ExampleRank() {
	game, _ := shiritori.NewGame(shiritori.Pokemon()[:151], shiritori.Rules{})
	game, _ = game.StartAt("ピ")
	advice, err := shiritori.Rank(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}
	for _, a := range advice {
		fmt.Println(a.Outcome, shiritori.Japanese.Advice(a))
	}
	// Output:
	// Wins 「ピカチュウ」なら、この先間違えなければ勝てます（相手が返せる言葉は3語）。
	// Loses 「ピジョット」だと、相手が間違えない限り負けます（相手が返せる言葉は2語）。
	// Loses 「ピクシー」だと、相手が間違えない限り負けます（相手が返せる言葉は3語）。
	// Loses 「ピッピ」だと、相手が間違えない限り負けます（相手が返せる言葉は4語）。
	// Loses 「ピジョン」は「ン」で終わるので負けです。
}

func ExampleSolve() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	game, _ := shiritori.NewGame(shiritori.Pokemon(), shiritori.Rules{})

	verdict, err := shiritori.Solve(ctx, game)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the first player wins:", verdict.MoverWins, verdict.Move.Name)

	game, _ = game.Play("ウールー")
	if verdict, err = shiritori.Solve(ctx, game); err != nil {
		log.Fatal(err)
	}
	fmt.Println("after ウールー the second player wins:", verdict.MoverWins, verdict.Move.Name)
	// Output:
	// the first player wins: true ルチャブル
	// after ウールー the second player wins: true ルチャブル
}

func ExampleLongest() {
	game, _ := shiritori.NewGame(shiritori.Pokemon(), shiritori.Rules{})
	chain, err := shiritori.Longest(context.Background(), game)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(chain.Words), "names, proven:", len(chain.Words) == chain.Bound)
	// Output: 461 names, proven: true
}
