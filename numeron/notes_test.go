package numeron_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/asobi/asobi/numeron"
)

// A layout writes turn N, whose call is NUMBER (or W, X, Y and Z) and whose counts are <E and <B.
type layout struct{ heading, line string }

func (l layout) write(turn int, c Call) string {
	return strings.NewReplacer("<N", fmt.Sprint(turn), "NUMBER", string(c.Number), "<E", fmt.Sprint(c.Eat), "<B", fmt.Sprint(c.Bite),
		"<W", string(c.Number[0]), "<X", string(c.Number[1]), "<Y", string(c.Number[2]), "<Z", string(c.Number[3])).Replace(l.line)
}

// namelessLayouts need no heading, and name no player, so one text may mix them.
var namelessLayouts = []string{
	"NUMBER <EE<BB", "<N回目 NUMBER <EE<BB", "<N手目：NUMBER <Eイート<Bバイト", "<N. NUMBER <EH<BB", "<N) NUMBER <E-<B", "③ NUMBER <Eヒット <Bブロー",
	"#<N NUMBER <EA<BB", "# <N  NUMBER <EA<BB", "No.<N NUMBER <E <B", "第<N回 NUMBER → <E EAT / <B BITE", "【<Nターン目】NUMBER：ヒット<E ブロー<B", "<N,NUMBER,<E,<B",
	"Turn <N: NUMBER => Blow=<B, Hit=<E", "[<N/10] NUMBER has <E bull(s) and <B cow(s)", "Round <N | guess NUMBER | result <EB <BC", "第<N次：NUMBER 结果：<EA<BB",
	`{"turn": <N, "guess": "NUMBER", "blow": <B, "hit": <E}`, `{"guess": [<W, <X, <Y, <Z], "result": [<E, <B]}`, "<N: <W <X <Y <Z <E eat <B bite", "<W-<X-<Y-<Z <ES <BB",
	"NUMBER (cows, bulls) = (<B, <E)", "NUMBER cows and bulls? <B<E", "NUMBER <EH<BB 残り252通り", "NUMBER: <E hit, <B blow (9 tries left)", "NUMBER <EE<BB 惜しい！",
	"2027-01-02 10:15:30 NUMBER <EE<BB", "- NUMBER: <E black pegs, <B white pegs # a hunch", "<Nth try: NUMBER <E strike <B ball",
	"Guess: NUMBER\nBulls: <E Cows: <B", "<N回目> NUMBER\nH<E B<B", "--- <Nターン目 ---\nNUMBER <EEAT <BBITE", "二回目 NUMBER <E eat <B byte",
	"[10:15:30.123] NUMBER 🐄<B 🐂<E", "NUMBER <B wrong place, <E right place", "[<W <X <Y <Z] <EH<BB", "NUMBER→<E→<B",
	"Guess: NUMBER\nCows: <B\nBulls: <E", "NUMBERですか？\n<Eイート\n<Bバイト", "NUMBER\n<E/<B",
	"<N問目 NUMBER <EE<BB", "Iteration <N: NUMBER <EA<BB", "Turn <N/20\nNUMBER <EA<BB",
	"2027-01-02T10:15:<N0Z guess=NUMBER hit=<E blow=<B",
}

var layouts = []layout{
	{"", "あなた: NUMBER <EE<BB"},
	{"", "Player 2 (turn <N): NUMBER <EE<BB"},
	{"", "CPUの<N回目のコールはNUMBER。<Eイート<Bバイトです。"},
	{"ヌメロン 12/31", "あなたの番です\nNUMBER <EE<BB"},
	{"", "Is it NUMBER?\nEnter cows and bulls: <B <E"},
	{"", "You call NUMBER: <E Eat, <B Bite."},
	{"回数,コール,EAT,BITE", "<N,NUMBER,<E,<B"},
	{"12月の対戦\nBITE\tメモ\tEAT\t残り\tコール\t回数", "<B\t7がありそう\t<E\t252\tNUMBER\t<N"},
	{"\tCall\tBlow\tHit", "\tNUMBER\t<B\t<E"},
	{"プレイヤー;予想;ヒット数;ブロー数;メモ", `葵;NUMBER;<E.0;<B.0;"a; b"`},
	{"No,コール,判定,候補数", "<N,NUMBER,<EH<BB,1440"},
	{"| # | Guess | Cows | Bulls |\n|---|---|---|---|", "| <N | NUMBER | <B | <E |"},
	{"#  Guess  Cows  Bulls", "<N  NUMBER  <B  <E"},
	{"Try  Guess  B  A", "<N  NUMBER  <B  <E"},
	{"Your guess   Bulls   Cows", "NUMBER   <E   <B"},
	{"=== Hit & Blow ===\n4桁の数字を当ててください（重複なし）", "NUMBER <EH<BB"},
}

func randomCalls(rng *rand.Rand, n int) (calls []Clue) {
	all := must(NewCalculator(4)).Possibilities()
	secret := all[rng.IntN(len(all))]
	for range n {
		calls = append(calls, must(Answer(secret, Call{Number: all[rng.IntN(len(all))]})))
	}
	return calls
}

func TestParseLogReadsEachLayout(t *testing.T) {
	rng, all := rand.New(rand.NewPCG(5, 1)), slices.Clone(layouts)
	for _, line := range namelessLayouts {
		all = append(all, layout{line: line})
	}
	for _, l := range all {
		for range 5 {
			want, text := randomCalls(rng, 12), l.heading
			for i, call := range want {
				text += "\n" + l.write(i+1, call.(Call))
			}
			if got, err := ParseLog(text); err != nil || !cmp.Equal(got.History(), want) {
				t.Errorf("%q: got %v, %v, want %v", text, got.History(), err, want)
				break
			}
		}
	}
}

func TestAGoodLineNeverChangesHowTheOthersAreRead(t *testing.T) {
	rng, all := rand.New(rand.NewPCG(6, 1)), must(NewCalculator(4)).Possibilities()
	titles := []string{"", "Game 1 of 3", "今日の対戦", "2027/1/3", "Hit & Blow", "# notes", "4 digits"}
	for range 150 {
		secret, title := all[rng.IntN(len(all))], titles[rng.IntN(len(titles))]
		var lines []string
		var want []Clue
		for range 8 {
			clue := must(Answer(secret, Call{Number: all[rng.IntN(len(all))]}))
			line := layout{line: namelessLayouts[rng.IntN(len(namelessLayouts))]}.write(1+rng.IntN(20), clue.(Call))
			if len(lines) > 0 && rng.IntN(4) == 0 {
				clue = must(Answer(secret, []Clue{Slash(0), HighLow(""), Double{Position: 1}}[rng.IntN(3)]))
				line = strings.Replace(clue.String(), "double 1", "ダブル 2枚目", 1)
			}
			at := rng.IntN(len(lines) + 1)
			lines, want = slices.Insert(lines, at, line), slices.Insert(want, at, clue)
			text := title + "\n" + strings.Join(lines, "\n")
			if got, err := ParseLog(text); err != nil || !cmp.Equal(got.History(), want) {
				t.Fatalf("%q: got %v, %v, want %v", text, got.History(), err, want)
			}
		}
	}
}

func TestParseLog(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "digits 3",
		"123 → 1イート":               "digits 3|123 1E0B",
		"1234 1H":                  "digits 4|1234 1E0B",
		"1 2 3 2バイトだね":             "digits 3|123 0E2B",
		"ターゲット 7 2":                "digits 3|target 7 1",
		"3. ターゲット 7 2枚目":           "digits 3|target 7 1",
		"double 1 7\nchange 3 low": "digits 3|double 0 7|change 2 low",
		"123 0E1B\n相手がシャッフルした":                                                  "digits 3|123 0E1B|shuffle",
		"あなた: 123 0E1B\n相手: シャッフル":                                              "digits 3|123 0E1B|shuffle",
		"4 digits\n1 5 6 7 1E0B\n2 5 8 9 1E0B":                                  "digits 4|1567 1E0B|2589 1E0B",
		"Enter 4 unique digits (0-9)\n1234 has 1 cow and 0 bulls. 9 tries left": "digits 4|1234 0E1B",
		"回数,コール,EAT,BITE\n#N/A,123,0,1":                                         "digits 3|123 0E1B",
		"#1 ハイ・ロー・ハイ・ハイ":                                                        "digits 4|highlow HLHH",
		"digits 4\ntarget 7 1st":                                                "digits 4|target 7 0",
		"5桁\ntarget 7 5":                                                        "digits 5|target 7 4",
		"回数,コール,EAT,BITE\n1,ターゲット 7 なし,,":                                       "digits 3|target 7 no",
		"1234\nYou have 0 bulls and 0 cows\n5678\nYou have 4 bulls and 0 cows":  "digits 4|1234 0E0B|5678 4E0B",
		"123 0E0B (CPU)\n456 3E0B (CPU)":                                        "digits 3|123 0E0B|456 3E0B",
		"回数,コール,EAT,BITE\n1,123,0,1\n2,,,\n3,,,":                                "digits 3|123 0E1B",
		"# 自分\n123 0E1B\nshuffle\n相手: チェンジ 1枚目 ロー":                              "digits 3|123 0E1B|shuffle|change 0 low",
		"ターゲット7は2枚目にあった\nターゲット 5 なかった":                                          "digits 3|target 7 1|target 5 no",
		"先頭ゼロなし、ダブりあり":                                                          "digits 3|no leading zero|repeats",
		"0から9の数字, duplicates are not allowed":                                   "digits 3",
		"Season 2019\nGame 1 of 3\n123 0E1B":                                    "digits 3|123 0E1B",
		"重複なし 先頭0あり":                                                            "digits 3",
		"Repeats: no, leading zero: yes":                                        "digits 3",
		"no repeats, no leading zeros allowed":                                  "digits 3|no leading zero",
		"123 0E1B #" + strings.Repeat("あ", 400):                                 "digits 3|123 0E1B",
		"2013\nH1 B2":             "digits 4|2013 1E2B",
		"1234 0E1B\n1 5 6 7 1E0B": "digits 4|1234 0E1B|1567 1E0B",
		"1 2 3 0E1B\nスラッシュナンバー 7": "digits 3|123 0E1B|slash 7",
		"Game 1 of 3\nBulls and Cows\n回数 コール 結果\n123 0-1": "digits 3|123 0E1B",
		"123 3E\n正解は123 1回 12秒":                           "digits 3|123 3E0B",
		"回数,コール,EAT,BITE":                                 "digits 3",
		"123 3EAT 正解！\nYou won in 1 try: 123":             "digits 3|123 3E0B",
		"no leading zeros\n123 0E1B":                      "digits 3|no leading zero|123 0E1B",
		"No leading 0, repeats allowed":                   "digits 3|no leading zero|repeats",
		"4桁・重複あり・先頭0なし":                                   "digits 4|no leading zero|repeats",
		"leading zeros allowed, no duplicates":            "digits 3",
		"#456 1E0B\n#1 was odd\n123 0E1B #2 456":          "digits 3|123 0E1B",
	} {
		got, err := ParseLog(text)
		if diff := cmp.Diff(want+"|", strings.ReplaceAll(got.String(), "\n", "|")); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", text, err, diff)
		}
	}
}

func TestParseLogRefusesWhatCouldBeMisread(t *testing.T) {
	for _, tt := range []struct {
		text  string
		line  int
		cause string
	}{
		{"あなた: 123 0E1B\nCPU: 456 0E1B", 2, `"あなた" and "CPU"`},
		{"Player 1 guess: 123 0E1B\nPlayer 2 guess: 456 0E1B", 2, `"Player 1" and "Player 2"`},
		{"1P 123 0E1B\n2P 456 0E1B", 2, `"1P" and "2P"`},
		{"1st player 123 0E1B\n2nd player 456 0E1B", 2, "two games"},
		{"A: 123 0E1B\nB: 456 0E1B", 2, `"A" and "B"`},
		{"123 0E1B\n相手 456 0E1B", 2, `no name and "相手"`},
		{"123 0E1B (you)\n456 0E1B (CPU)", 2, `"you" and "CPU"`},
		{"あなた: 123 0E1B\nCPU: スラッシュ 7", 2, "two games"},
		{"name,call,eat,bite\nAoi,123,0,1\nRen,456,0,1", 3, `"Aoi" and "Ren"`},
		{"x,call,eat,bite\n自分,123,0,1\n相手,456,0,1", 3, "two games"},
		{"x,call,eat,bite\n先攻,123,0,1\n後攻,456,0,1", 3, `"先攻" and "後攻"`},
		{"player=1 guess=123 0E1B\nplayer=2 guess=456 0E1B", 2, `"player=1" and "player=2"`},
		{"# 自分\n123 0E1B\n# 相手\n456 0E1B", 4, `"自分" and "相手"`},
		{"【自分のコール】\n123 3E\n【相手のコール】\nslash 7", 4, `"自分" and "相手"`},
		{"Player 1\n123 0E1B\nPlayer 2\n456 0E1B", 4, `"Player 1" and "Player 2"`},
		{"1回目 あなた\n123 0E1B\n1回目 CPU\n456 0E1B", 4, `"あなた" and "CPU"`},
		{"123 0E1B\nCPU 456", 2, "one call"},
		{"123 1イート\n四五六 1バイト", 2, "write a clue"},
		{"call,eat,bite,item\n123,0,1,HLH", 2, "a line each"},
		{"call,eat,bite\n123,0,1\n45,0,1", 3, "any leading 0"},
		{"repeats, no leading zero", 1, "write a rule"},
		{"No zeros\n123 0E1B", 1, "write a rule"},
		{"0は使わない\n123 0E1B", 1, "write a rule"},
		{"最初の数字に0は使えません\n123 0E1B", 1, "write a rule"},
		{"The first digit cannot be zero\n123 0E1B", 1, "write a rule"},
		{"1から6まで\n123 0E1B", 1, "start a remark with #"},
		{"Aoi\n123 0E1B\nRen\n456 0E1B", 3, "start a remark with #"},
		{"call,eat,bite,call,eat,bite\n123,0,1,456,0,1", 2, "one call"},
		{"call,eat,bite,item\n123,0,1,shuffle", 2, "a line each"},
		{"あなた: 123 0E1B\nあなた: シャッフル", 2, "own Shuffle"},
		{"123 0E1B HLH", 1, "a line each"},
		{strings.Repeat("memo ", 1000), 1, "start a remark with #"},
		{"1 5 6 7 1E0B\n2 5 8 9 1E0B", 1, "turn's number"},
		{"Turn 1 5 6 7 1E0B\nTurn 2 5 8 9 1E0B", 1, "turn's number"},
		{"#1 5 6 7 1E0B", 1, "one call"},
		{"Pick,Right,Placed\n1234,3,1", 2, "which count is Eat"},
		{"1234 3H1 B2", 1, "one call"},
		{"call,eat,bite\n#REF!,0,1", 2, "one call"},
		{"digits 3\ntarget 7 1", 2, "from 0 or from 1"},
		{"target 7 0", 1, "no card 0"},
		{"Guess | Right digits | Right places\n1234 | 3 | 1", 2, "which count is Eat"},
		{"guess,cows/bulls\n1234,2/1", 2, "which count is Eat"},
		{"cows/bulls of 1234: 2 1", 1, "which count is Eat"},
		{"1234 ○2 ◎1", 1, "both counts"},
		{"1234 right digits 3, right places 1", 1, "both counts"},
		{"1234 1 hit, two nearly", 1, "both counts"},
		{"1234 1 homerun 2 hits", 1, "one call"},
		{"1234 (try 3) bulls 1 cows 2", 1, "one call"},
		{"secret 5678 guess 1234 0A0B", 1, "one call"},
		{"Your guess: 1234\nYour guess: 5678\n1 bull, 2 cows", 1, "one call"},
		{"Your guess: 1234\n1 bull, 2 cows\nYour guess: 5678\n1B", 3, "bites or bulls"},
		{`{"blow": 1, "guess": "1234", "hit": 0}`, 1, "both counts"},
		{"Pick Right Placed\n1234 3 1", 2, "which count is Eat"},
		{"Essai Mal placés Bien placés\n1234 2 1", 2, "which count is Eat"},
		{strings.Repeat("あ", 400), 1, "start a remark with #"},
		{"4 digits\n" + strings.Repeat("memo\n", MaxClues), 1, "start a remark with #"},
		{"1 5 6 7 1E0B", 1, "turn's number"},
		{"0,5,6,7 1E0B", 1, "turn's number"},
		{"slash 7\n2 5 6 7 1E0B", 2, "turn's number"},
		{"123 0E1B\n自分がシャッフル", 2, "own Shuffle"},
		{"私: 123 0E1B\nあなた: 456 0E1B", 2, "two games"},
		{"たろう: 123 3E\nはなこ: 456 0E1B", 2, `"たろう" and "はなこ"`},
		{"一二三 0E1B\n456 0E1B", 1, "one call"},
		{"## 1234 1A2B", 1, "write a clue"},
		{"#1 1234 ?", 1, "one call"},
		{"123 0E1B\n1234 0E1B", 2, "the secret has 3"},
		{"slash ?", 1, "from 2 to 9"},
	} {
		_, err := ParseLog(tt.text)
		wantError(t, err, ErrInvalid, tt.cause)
		if e, ok := errors.AsType[*LineError](err); !ok || e.Line != tt.line {
			t.Errorf("%q: got %v, want an error on line %d", tt.text, err, tt.line)
		}
	}
}

func TestRulesParseLog(t *testing.T) {
	mastermind := Rules{Digits: 4, Cards: "123456", Repeats: true}
	got, err := mastermind.ParseLog("1. 1122 黒1 白0")
	if err != nil || got.Rules() != mastermind || !cmp.Equal(got.History(), []Clue{Call{Number: "1122", Eat: 1}}) {
		t.Errorf("got %q, %v", got, err)
	}
	wantError(t, errorOf(mastermind.ParseLog("3桁")), ErrInvalid, "other rules")
	wantError(t, errorOf(Rules{Digits: 2}.ParseLog("")), ErrLength, "3, 4 or 5")
}

// A saved game counts from 0 in either language, and so opens as it always did.
func TestASavedGameMayHaveJapaneseNames(t *testing.T) {
	var got Calculator
	if err := got.UnmarshalText([]byte("ダブル 1 7\nチェンジ 2 ロー")); err != nil || !cmp.Equal(got.History(), []Clue{Double{Position: 1, Digit: 7}, Change{Position: 2}}) {
		t.Errorf("got %v, %v", got.History(), err)
	}
}

func FuzzParseLog(f *testing.F) {
	call := Call{Number: "0123", Eat: 1, Bite: 2}
	for _, l := range layouts {
		f.Add(l.heading + "\n" + l.write(1, call))
	}
	for _, line := range namelessLayouts {
		f.Add(layout{line: line}.write(1, call) + "\nターゲット 7 2枚目\nHLHL")
	}
	f.Fuzz(func(t *testing.T, text string) {
		game, err := ParseLog(text)
		var back Calculator
		if err != nil && !errors.Is(err, ErrContradiction) {
			wantWorded(t, err)
		} else if err := back.UnmarshalText([]byte(game.String())); err != nil || !cmp.Equal(game, back, sameGame) {
			t.Errorf("%q gives %q, which reads back as %q, %v", text, game, back, err)
		}
	})
}

func BenchmarkParseLog(b *testing.B) {
	const text = "今日の対戦\n1回目 123 0E1B\n2回目 456 1イート\nターゲット 7 2枚目\n"
	for b.Loop() {
		must(ParseLog(text))
	}
}
