package main

import (
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/shiritori"
)

var loaded = sync.OnceValues(newDictionary)

func load(t *testing.T) *dictionary {
	d, err := loaded()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestTheReadingThatFitsIsPlayed(t *testing.T) {
	for _, tc := range []struct{ before, typed, want string }{
		{"", "林檎", "リンゴ"},
		{"ねこ", "紅葉", "コウヨウ"},
		{"くも", "紅葉", "モミジ"},
		{"", "紅葉(もみじ)", "モミジ"},
		{"", "海", "ウミ"},
		{"", "金", "読み方がいくつかあるので、「金（カネ）」のように読みを添えてください。"},
		{"", "金（カネ）", "カネ"},
		{"かき", "金", "キン"},
		{"", "日本", "ニッポン"},
		{"", "「学校」！", "ガッコウ"},
		{"", "東京タワー(^^)ノ", "トウキョウタワー"},
		{"", "Tシャツｗｗ", "ティーシャツ"},
		{"", "猫笑", "ネコ"},
		{"", "爆笑", "バクショウ"},
		{"", "自動販売機", "ジドウハンバイキ"},
		{"", "ちいかわ", "チイカワ"},
		{"いす", "林檎", "「林檎」は「リ」で始まるので、「ス」で始まる言葉にしてください。"},
		{"もみじ", "紅葉", "「紅葉」はもう使われています。"},
		{"", "食べる", "「食べる」は名詞ではないようです。名詞なら、かなで入力してください。"},
		{"", "apple", "「apple」の読み方が分からないので、かなで書くか、「林檎(りんご)」のように読みを添えてください。"},
		{"", "🐱", "言葉が見当たらないので、ひらがなかカタカナで書いてください。"},
	} {
		game, _ := shiritori.Game{}.Play(tc.before) // "" is refused, which leaves the opening free
		game, err := load(t).play(game, tc.typed)
		got := ja.Message(err)
		if played := game.Played(); err == nil {
			got = played[len(played)-1].Reading
		}
		if got != tc.want {
			t.Errorf("%s after %q: got %s, want %s", tc.typed, tc.before, got, tc.want)
		}
	}
}

func TestMatches(t *testing.T) {
	small := *load(t)
	small.commonNouns = []shiritori.Word{{Name: "胡麻", Reading: "ゴマ"}, {Name: "蜜柑", Reading: "ミカン"}}
	const opening = "好きな言葉から始めてください。\n> "
	for input, want := range map[string]string{
		"林檎\n枕\n": opening + "あなた: 林檎（リンゴ）\nCPU: 胡麻（ゴマ）\n次は「マ」で始まる言葉です。\n" +
			"> あなた: 枕（マクラ）\nCPU: もう言葉が思いつかないので、降参します。\nあなたの勝ちです！\n",
		"海\n":     opening + "あなた: 海（ウミ）\nCPU: 蜜柑（ミカン）\n「蜜柑（ミカン）」は「ン」で終わるので、言った人の負けです。\nあなたの勝ちです！\n",
		"ぱん\n":    opening + "あなた: ぱん\n「ぱん」は「ン」で終わるので、言った人の負けです。\nCPUの勝ちです。\n",
		"\n降参！\n": opening + opening + "CPUの勝ちです。\n",
	} {
		var out strings.Builder
		err := play(t.Context(), &small, shiritori.CPU{}, strings.NewReader(input), &out)
		_, got, _ := strings.Cut(out.String(), "\n")
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%q: error %v (-want +got):\n%s", input, err, diff)
		}
	}
}

func TestTheCPUAnswersFromTheDictionary(t *testing.T) {
	var out strings.Builder
	err := play(t.Context(), load(t), shiritori.CPU{Vocabulary: 0.1}, strings.NewReader("林檎\n"), &out)
	if err != nil || !regexp.MustCompile(`CPU: (.+（)?[ゴコごこ]`).MatchString(out.String()) {
		t.Errorf("got %q, error %v", out.String(), err)
	}
	if err := play(t.Context(), load(t), shiritori.CPU{Vocabulary: 2}, strings.NewReader(""), &out); err == nil {
		t.Error("a Vocabulary of 2 is taken")
	}
}
