package shiritori

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func lenient(word string) Game { return must(NewOpenGame(Rules{Lenient: true}).Play(word)) }

func TestMessages(t *testing.T) {
	g := must(must(NewGame(Pokemon(), Rules{MinLength: 3, MaxLength: 5})).Play("キリンリキ"))
	for _, tc := range []struct {
		err    error
		en, ja string
	}{
		{nil, "", ""},
		{io.ErrClosedPipe, io.ErrClosedPipe.Error(), io.ErrClosedPipe.Error()},
		{context.DeadlineExceeded, "The search ran out of time.", "時間内に考えがまとまりませんでした。"},
		{errorOf(Status(7).MarshalText()), "Unknown Status 7.", "Statusに7という値はありません。"},
		{errorOf(must(NewOpenGame(Rules{IgnoreDakuten: true}).Play("いす")).Play("ばなな")), `"ばなな" does not start with ス.`, "「ばなな」は「ス」で始まっていません。"},
		{errorOf(g.Play("ピカチュウ")), `"ピカチュウ" starts with ピ, and the next word must start with キ.`, "「ピカチュウ」は「ピ」で始まるので、「キ」で始まる言葉にしてください。"},
		{errorOf(must(NewGame(list("橋=はし"), Rules{})).WithDictionary(glossary(list("猫=ねこ"))).Resume(Record{Start: "ア", Words: list("猫=ねこ")})),
			`Word 1: "猫" starts with ネ, and the next word must start with ア.`, "1語目：「猫」は「ネ」で始まるので、「ア」で始まる言葉にしてください。"},
		{errorOf(g.Play("きりんりき")), `"きりんりき" has been played already.`, "「きりんりき」はもう使われています。"},
		{errorOf(g.Play("きつね\x1b\n")), "\"きつね\ufffd\" is garbled, or not UTF-8.", "「きつね\ufffd」は文字化けしていて読めません。"},
		{errorOf(g.Play("きく")), `"きく" has 2 kana, and a word must have at least 3.`, "「きく」は2文字なので、3文字以上の言葉にしてください。"},
		{errorOf(g.Play("ポリゴン2")), `"ポリゴン2" has 6 kana, and a word must have at most 5.`, "「ポリゴン2」は6文字なので、5文字以下の言葉にしてください。"},
		{errorOf(NewOpenGame(Rules{MinLength: 3, MaxLength: 3}).Play("きく")), `"きく" has 2 kana, and a word must have exactly 3.`, "「きく」は2文字なので、ちょうど3文字の言葉にしてください。"},
		{errorOf(g.Play("(^^)")), "There is no word in that, so write one in kana.", "言葉が見当たらないので、ひらがなかカタカナで書いてください。"},
		{errorOf(must(g.Play("キリキザン")).Play("ねこ")), "The game is over.", "このしりとりはもう終わっています。"},
		{fmt.Errorf("chat 7: %w", errors.Join(io.EOF, ErrGiveUp)), "The CPU cannot think of a word and gives up, so you win.", "もう言葉が思いつかないので、降参します。あなたの勝ちです。"},
		{errorOf(g.Resume(Record{Words: list("きつね")})), `Word 1: this game has no Pokémon called "きつね".`, "1語目：「きつね」というポケモンは、このしりとりには出てきません。"},
		{errorOf(g.Play("きつね")), `This game has no Pokémon called "きつね".`, "「きつね」というポケモンは、このしりとりには出てきません。"},
		{errorOf(g.Play("狐")), `"狐" is not the Japanese name of a Pokémon.`, "「狐」はポケモンの名前ではありません。"},
		{errorOf(pokemonGame().Play("ピカチュー")), `"ピカチュー" was not found: did you mean "ピカチュウ"?`, "「ピカチュー」は見つかりません。もしかして「ピカチュウ」？"},
		{errorOf(g.WithDictionary(glossary{}).Play("着る")), `"着る" is not a noun in the dictionary.`, "「着る」は辞書に見つからないので、ものの名前（名詞）で答えてください。"},
		{errorOf(g.Play("@everyone キュウコン キングラー")), "It is not clear which word you mean, so send just one.", "どれが答えか分からないので、言葉を1つだけ書いてください。"},
		{errorOf(lenient("かぜ").Play("じゃあ、ねこ")), `"ねこ" starts with ネ, and the next word must start with ゼ or セ.`, "「ねこ」は「ネ」で始まるので、「ゼ」か「セ」で始まる言葉にしてください。"},
		{&LineError{3, io.EOF}, "Line 3: EOF.", "3行目：EOF。"},
	} {
		if diff := cmp.Diff([]string{tc.en, tc.ja}, []string{English.Message(tc.err), Japanese.Message(tc.err)}); diff != "" {
			t.Errorf("%v (-want +got):\n%s", tc.err, diff)
		}
	}
}

func TestEveryErrorIsWordedInBothLanguages(t *testing.T) {
	var errs []error
	for _, reason := range []error{ErrUnreadable, ErrSeveralWords, ErrUnknownWord, ErrUsed, ErrWrongHead, ErrLength, ErrGameOver, ErrGiveUp, ErrNoWordList, ErrNotUTF8, ErrTooLarge, context.Canceled} {
		errs = append(errs, reason, &WordError{Word: "ねこ", Err: reason})
	}
	latin, hiragana := regexp.MustCompile(`[a-z]{3}`), regexp.MustCompile(`\p{Hiragana}`)
	for _, err := range errs {
		en, ja := English.Message(err), Japanese.Message(err)
		if !latin.MatchString(en) || strings.Contains(en, pkg) || latin.MatchString(ja) || !hiragana.MatchString(ja) || strings.ContainsAny(en+ja, "{%") {
			t.Errorf("%#v is worded %q and %q", err, en, ja)
		}
	}
}

func TestLanguageTags(t *testing.T) {
	for tag, want := range map[Language]Language{"ja-JP": Japanese, "JA": Japanese, "ja_JP.UTF-8": Japanese, "": English, "jam": English, "fr": English} {
		if got := tag.Message(ErrUsed); got != want.Message(ErrUsed) {
			t.Errorf("%q says %q", tag, got)
		}
	}
}

func TestSentencesOfAMatch(t *testing.T) {
	g := must(NewGame(list("林檎=りんご 蜜柑=みかん ごま"), Rules{}))
	status := func(g Game) func(Language) string { return func(l Language) string { return l.Status(g) } }
	statusFor := func(g Game, you Player) func(Language) string {
		return func(l Language) string { return l.StatusFor(g, you) }
	}
	hint := func(g Game) func(Language) string {
		return func(l Language) string { return l.Hint(must(Rank(t.Context(), g))) }
	}
	word := func(w Word) func(Language) string { return func(l Language) string { return l.Word(w) } }
	advice := func(o Outcome, replies int) func(Language) string {
		return func(l Language) string { return l.Advice(Advice{Word{Name: "ごま"}, o, replies}) }
	}
	for _, tc := range []struct {
		say    func(Language) string
		en, ja string
	}{
		{status(g), "Start with any word.", "好きな言葉から始めてください。"},
		{status(must(g.Play("林檎"))), "The next word must start with ゴ.", "次は「ゴ」で始まる言葉です。"},
		{status(must(g.Play("蜜柑"))), `"蜜柑 (ミカン)" ends in ン, so it loses.`, "「蜜柑（ミカン）」は「ン」で終わるので、負けです。"},
		{status(must(g.Play("ごま"))), "No word that starts with マ is left, so the next player loses.", "「マ」で始まる言葉はもう残っていないので、次の番の人の負けです。"},
		{status(must(NewGame(list("ごま"), Rules{MinLength: 3}))), "No word has a length that the rules allow.", "文字数のルールに合う言葉が1つもありません。"},
		{status(pokemonGame()), "Start with any Pokémon.", "好きなポケモンから始めてください。"},
		{status(must(pokemonGame().Play("ピカチュウ"))), "The next word must start with ウ.", "次は「ウ」で始まる言葉です。"},
		{status(lenient("ルビー")), "The next word must start with ビ, イ, ヒ or ピ.", "次は「ビ」か「イ」か「ヒ」か「ピ」で始まる言葉です。"},
		{status(g.Resign()), "The player to move gave up, so the game is over.", "降参で、しりとりはおしまいです。"},
		{statusFor(g, First), "Start with any word.", "好きな言葉から始めてください。"},
		{statusFor(must(g.Play("蜜柑")), First), `"蜜柑 (ミカン)" ends in ン, so you lose.`, "「蜜柑（ミカン）」は「ン」で終わるので、あなたの負けです。"},
		{statusFor(must(g.Play("蜜柑")), Second), `"蜜柑 (ミカン)" ends in ン, so you win.`, "「蜜柑（ミカン）」は「ン」で終わるので、あなたの勝ちです。"},
		{statusFor(must(g.Play("ごま")).Resign(), First), "No word that starts with マ is left, so you win.", "「マ」で始まる言葉はもう残っていないので、あなたの勝ちです。"},
		{statusFor(g.Resign(), First), "You gave up, so you lose.", "降参したので、あなたの負けです。"},
		{statusFor(must(g.Play("林檎")).Resign(), First), "Your opponent gave up, so you win.", "相手が降参したので、あなたの勝ちです。"},
		{hint(must(g.Open().Play("林檎"))), `How about "ごま"?`, "「ごま」はどうですか？"},
		{hint(must(g.Play("林檎"))), `"ごま" wins, as it leaves no reply.`, "「ごま」なら、相手に返せる言葉がないので勝ちです。"},
		{hint(must(g.StartAt("ミ"))), "Sorry, no hint comes to mind.", "ごめんなさい、ヒントにできる言葉が思いつきません。"},
		{hint(Game{}), "Sorry, no hint comes to mind.", "ごめんなさい、ヒントにできる言葉が思いつきません。"},
		{func(l Language) string { return l.LevelName(Beginner) + " " + l.LevelName(9) }, "Beginner Level(9)", "かんたん Level(9)"},
		{word(Word{Name: "ポリゴン２"}), "ポリゴン２ (ポリゴンツー)", "ポリゴン２（ポリゴンツー）"},
		{word(Word{"カプ・コケコ\n(島)", "かぷこけこ"}), "カプ・コケコ (島)", "カプ・コケコ (島)"},
		{word(Word{Reading: "ねこ"}), "ネコ", "ネコ"},
		{word(Word{Name: "\x1b猫"}), "\ufffd猫", "\ufffd猫"},
		{advice(Wins, 0), `"ごま" wins, as it leaves no reply.`, "「ごま」なら、相手に返せる言葉がないので勝ちです。"},
		{advice(Wins, 1), `"ごま" wins with best play, and leaves 1 reply.`, "「ごま」なら、この先間違えなければ勝てます（相手が返せる言葉は1語）。"},
		{advice(Loses, 0), `"ごま" loses, as it ends in ン.`, "「ごま」は「ン」で終わるので負けです。"},
		{advice(Loses, 2), `"ごま" loses against best play, and leaves 2 replies.`, "「ごま」だと、相手が間違えない限り負けます（相手が返せる言葉は2語）。"},
		{advice(Unknown, 9), `"ごま" keeps the game going.`, "「ごま」なら、しりとりを続けられます。"},
	} {
		if diff := cmp.Diff([]string{tc.en, tc.ja}, []string{tc.say(English), tc.say(Japanese)}); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestHeadsAreAllThatMayFollow(t *testing.T) {
	for word, want := range map[string][]Kana{
		"りんご":    {"ゴ", "コ"},
		"かいしゃ":   {"ヤ", "シャ", "ジャ", "ヂャ"},
		"はなぢ":    {"ヂ", "シ", "ジ", "チ"},
		"つち":     {"チ", "ヂ"},
		"かお":     {"オ", "ヲ"},
		"マネージャー": {"ヤ", "ア", "シャ", "ジャ", "ヂャ"},
	} {
		if diff := cmp.Diff(want, lenient(word).Heads()); diff != "" {
			t.Errorf("after %s (-want +got):\n%s", word, diff)
		}
	}
}
