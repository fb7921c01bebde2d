package numeron_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/asobi/asobi/numeron"
)

var spellings = map[Clue][]string{
	Call{Number: "123", Bite: 1}: {
		"123 0E1B", "123 0e 1b", "123,0,1", "123 0EAT 1BITE", "123 0-1", "123;0;1;;", "123\t0\t1", `"123","0","1"`, "123: 0 eats, 1 bite",
		"１２３　０Ｅ１Ｂ", "１２３、０、１", "１２３　０ー１", "123 0イート1バイト", "123 0いーと1ばいと", "123 0ｲｰﾄ1ﾊﾞｲﾄ", "1 2 3 0E1B", "123 1B0E", "123 E0 B1", "123 -> 0E-1B", "123 - 0 - 1",
		"123 0H1B", "123 0A1B", "123 0B1C", "123 1C0B", "123 0B1W", "123 0 bulls and 1 cow", "123 1 cow, 0 bulls", "123 0 hits 1 blow", "123 1 white 0 black",
		"123 0ヒット1ブロー", "123 1ブロー 0ヒット", "123 ブル0 カウ1", "123 黒0 白1", "123,0.0,1.0", "123 0イート1ハ\u3099イト", "123 0イート1バイト。",
	},
	Call{Number: "01234", Eat: 5}:              {"01234 5E0B", "01234 5EAT", "0 1 2 3 4 5e0b"},
	Call{Number: "2013", Eat: 1, Bite: 2}:      {"2013 1E2B", "2013,01,02", "2013-1-2", "2 0 1  3 1E2B"},
	Double{Position: 1, Digit: 7}:              {"double 1 7", "DOUBLE,1,7", "ダブル 2枚目 7", "ﾀﾞﾌﾞﾙ 7 2枚目", "double 2nd card 7", "double card 2: 7"},
	Target{Digit: 7, Found: true, Position: 0}: {"target 7 0", "Target: 7, 0", "ターゲット 7 0", "target 7 1st", "ターゲット 7は左から1枚目"},
	Target{Digit: 7}:                           {"target 7 no", "target 7 none", "ターゲット７なし"},
	HighLow("HLH"):                             {"highlow HLH", "HighLow hlh", "HLH", "highlow H L H", "highlow high low high", "High & Low: HLH", "high-low HLH", "ハイ＆ロー　ＨＬＨ", "ハイロー HLH", "ハイローHLH", "ハイ・ロー・ハイ", "H L H", "high low high", "High&Low: H L H", "high low HL H", "high low H L H"},
	HighLow("HLLH"):                            {"highlow HLLH", "H,L,L,H", "high low H L L H"},
	HighLow("LLHHL"):                           {"highlow LLHHL", "L L H H L", "High&Low L L H H L"},
	HighLow(""):                                {"highlow ?"},
	Slash(7):                                   {"slash 7", "slash7", "slash=7", "スラッシュ ７", "すらっしゅ７"},
	Slash(0):                                   {"slash ?"},
	Shuffle{}:                                  {"shuffle", "Shuffle,,", "シャッフル", "しゃっふる", "ｼｬｯﾌﾙ"},
	Change{Position: 0}:                        {"change 0 low", "change 0 L", "チェンジ 0 ロー"},
	Change{Position: 4, High: true}:            {"change 4 high", "change,4,h", "チェンジ 5枚目 ハイ"},
}

func TestParseCluesSpellings(t *testing.T) {
	for want, texts := range spellings {
		if want.String() != texts[0] {
			t.Errorf("%#v prints as %q, want %q", want, want, texts[0])
		}
		for _, text := range texts {
			if got, err := ParseClues(text); err != nil || !cmp.Equal(got, []Clue{want}) {
				t.Errorf("ParseClues(%q) = %v, %v, want %v", text, got, err, want)
			}
		}
	}
	if got, err := ParseClues("digits 4\nslash ?\nhighlow ?"); err != nil || !cmp.Equal(got, []Clue{Slash(0), HighLow("")}) {
		t.Errorf("bare questions in a 4-digit game: got %v, %v", got, err)
	}
}

func TestParseCluesFiles(t *testing.T) {
	const clean = "123 0E1B\nslash 7\n"
	want := []Clue{Call{Number: "123", Bite: 1}, Slash(7)}
	for _, text := range []string{
		"123 0E1B\r\nslash 7",
		"123 0E1B\rslash 7\r",
		"\ufeff" + clean,
		"\n\n  123 0E1B  # a guess\n,,\n\n# then\n\tslash 7\n\n",
		"digits 3\n" + clean,
		"3桁\n" + clean,
		"Numeron\n" + clean,
		"Game 12\n\n" + clean,
		"My game, 2026-12-25\ncall,eat,bite\n" + clean,
		"2026/12/25 vs Aoi\n" + clean,
		"Numeron (3 digits)\n" + clean,
		"ヌメロン　第２戦\n=====\ndigits 3\n" + clean,
		"3-digit game\ndigits 3\n" + clean,
		"Set 2\n" + clean,
		"A big hit\n2026-12-25\n" + clean,
		"2026年12月の対戦\n" + clean,
		"Cows and Bulls\nguess,bulls,cows\n" + clean,
		"Cows & Bulls\nguess,B,C\n" + clean,
		"White vs Black\nguess,A,B\n" + clean,
		"Group C: a friendly match\n" + clean,
		"Cards night\nコール,ヒット数,ブロー数\n" + clean,
		"Numeron 2026\n" + clean,
		"No. 7\n" + clean,
		"Sue vs Aoi\n" + clean,
		"sep=;\n" + clean,
		"```\n" + clean + "```",
		"2026年12月25日の対戦\n" + clean,
		"Exported 2026-01-03 10:15\n" + clean,
	} {
		if got, err := ParseClues(text); err != nil || !cmp.Equal(got, want) {
			t.Errorf("ParseClues(%q) = %v, %v", text, got, err)
		}
	}
	if got, err := ParseClues("\n# nothing yet\n"); got != nil || err != nil {
		t.Errorf("an empty text gives %v, %v", got, err)
	}
}

// Saved files have such titles, and each comes close to a clue or a rule.
func TestTitlesThatOnlyResembleAClue(t *testing.T) {
	for _, title := range []string{
		"Repeats: no", "Aoi leading by 2", "3 digits, no repeats", "Cards 2 game", "Game 1 of 3", "Game 2: a rematch", "2026 12月の記録", "Chance", "Flash round", "Slack game",
		"2026", "2026 season", "2026新年会", "2019年度", "2026-12", "Games 2026/01", "Season 2025-2026",
		"2026/1/3 10:15", "2013-01-02", "2013.1.2", "2019 12 25", "2026-1-5", "Cup 2019",
		"ダブりなし", "ブルーチーム", "ブルズ&カウズ", "フラッシュ対戦", "ハイペース", "ハロー", "テーブル 2", "チャレンジ 2", "すし", "はしの対戦", "Lさんとの対戦",
	} {
		if got, err := ParseClues(title + "\n123,0,1"); err != nil || !cmp.Equal(got, []Clue{Call{Number: "123", Bite: 1}}) {
			t.Errorf("under %q: got %v, %v", title, got, err)
		}
	}
}

func TestWithRepeatsAnyYearMayBeACall(t *testing.T) {
	rules := Rules{Digits: 4, Repeats: true}
	if got, err := rules.ParseClues("2026,1,2"); err != nil || !cmp.Equal(got, []Clue{Call{Number: "2026", Eat: 1, Bite: 2}}) {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := rules.ParseClues("2026-12-25\n2026 黒1 白2"); err != nil || !cmp.Equal(got, []Clue{Call{Number: "2026", Eat: 1, Bite: 2}}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestColumnNamesGiveTheOrderOfCounts(t *testing.T) {
	want := []Clue{Call{Number: "123", Bite: 1}}
	for _, header := range []string{"number,bite,eat", "guess,cows,bulls", "call,blow,hit", "my guess,B,A", "コール,ブロー数,ヒット数", "予想,BITE数,EAT数", "3桁,ブロー,ヒット"} {
		for _, row := range []string{"123,1,0", "123 1 cow 0 bulls"} {
			if got, err := ParseClues("Game 1\n" + header + "\n" + row); err != nil || !cmp.Equal(got, want) {
				t.Errorf("%q under %q: got %v, %v", row, header, got, err)
			}
		}
	}
	for _, text := range []string{"guess,cows,right\n123,1,0", "guess,wrong,bulls\n123,1,0", "guess,cows,bulls\n123 1 0", "call,eat,bite,left\n123,1,,2"} {
		wantError(t, errorOf(ParseClues(text)), ErrInvalid, "which count is Eat")
	}
}

func TestParseCluesRefuses(t *testing.T) {
	const call, clue = "one call of 3 to 5 digits", "write a clue"
	for _, tt := range []struct{ line, cause string }{
		{"123", call},
		{"1230E1B", call},
		{"123 0E1B 456 1E0B", call},
		{"123 0E1B 456 1 0", call},
		{"123,0,1,checked", "both counts"},
		{"123 -1 0", "both counts"},
		{"123 0.1", "both counts"},
		{"1 23 4 0E1B", call},
		{"I23 OE1B", call},
		{"O123 0E1B", call},
		{"123O 0E1B", call},
		{"l23,0,1", call},
		{"12,0,1", call},
		{"112 0E1B", "repeats the digit 1"},
		{"123 2E1B", "2E1B cannot happen"},
		{"123 99999999999999999999E0B", "cannot happen"},
		{"double 1", "double 2nd 7"},
		{"double -1 7", "double 2nd 7"},
		{"double 5 7", "no card 6"},
		{"target 7", "target 7 no"},
		{"ターゲット 7 2", "from 0 or from 1"},
		{"ダブル 1 7", "from 0 or from 1"},
		{"ターゲット 7 右から2枚目", "target 7 no"},
		{"highlow HXH", "H or L"},
		{"highlow", "H or L"},
		{"highlow HL", "for each of 3 digits"},
		{"slash", "slash 7"},
		{"slash 0", "from 2 to 9"},
		{"change 0", "change 1st low"},
		{"shuffle twice", "alone"},
		{"no shuffle", "alone"},
		{"didn't shuffle", "alone"},
		{"シャッフルは使わない", "alone"},
		{"123 0E1B shuffle", "a line each"},
		{"shufle", clue},
		{"slahs 7", clue},
		{"suffle", clue},
		{"lash 7", clue},
		{"dbl 1 7", call},
		{"tgt 7 no", clue},
		{"digits 6", "3, 4 or 5"},
		{"123 1B", "bites or bulls"},
		{"123 1B1B", call},
		{"123 1E1H", call},
		{"123,0.5,1", call},
		{"1  2 3 4 0E1B", call},
		{"2013 01", call},
		{"guess 2013 01", call},
		{"2026,0,1", "repeats the digit 2"},
		{"相手がシャフルした", clue},
		{"シャフル", clue},
		{"シヤッフル", clue},
		{"シャッフ", clue},
		{"相手のスラシュは7", clue},
		{"ターゲト 7 ない", clue},
		{"スラ 7", clue},
		{"swap 0 low", clue},
		{"guess 123", call},
		{"cards 1-6", call},
		{"digits four", "write a rule"},
		{"cards 1123", "each once"},
		{"duplicate", "write a rule"},
		{"digits may repeat", "write a rule"},
		{"a leading zero is odd", "write a rule"},
		{"\x83\x56\x83\x83\x83\x62", "UTF-8"},
		{"1\x002\x003\x00", "UTF-8"},
	} {
		// Even on the first line, a mistyped clue must not pass for a title.
		for line, text := range map[int]string{1: tt.line + "\nshuffle", 3: "# a game\r\n\r\n" + tt.line} {
			_, err := ParseClues(text)
			wantError(t, err, ErrInvalid, tt.cause)
			if e, ok := errors.AsType[*LineError](err); !ok || e.Line != line {
				t.Errorf("ParseClues(%q): got %v, want an error on line %d", text, err, line)
			}
		}
	}
	for text, cause := range map[string]string{
		"Numeron":                               `line 1, "Numeron"`,
		"shuffle\nNumeron":                      "line 2",
		"shuffle\ndigits 4":                     "before the clues",
		"digits 4\n123 0E1B":                    "the secret has 4",
		"Numeron (4 digits)\n123 0E1B":          "the secret has 4",
		"digits 3\ndigits 4":                    "other rules",
		"digits 3\nA 4-digit game":              "other rules",
		"cards 1234\ncards 12345":               "other rules",
		"cards 1234\n125 0E1B":                  "the cards in play",
		"repeats\nslash 7":                      "no items",
		"no leading zero\n012 0E1B":             "starts with 0",
		"cards 12345\ntarget 1 4":               "no card 5",
		"digits 3\ndouble 3 0":                  "no card 4",
		strings.Repeat("shuffle\n", MaxClues+1): "line 1001",
		strings.Repeat("\n", MaxTextBytes+1):    "the limit is 1048576",
		strings.Repeat("1,", MaxTextBytes/2):    "line 1",
	} {
		_, err := ParseClues(text)
		wantError(t, err, ErrInvalid, cause)
	}
}

func TestRulesParseClues(t *testing.T) {
	mastermind := Rules{Digits: 4, Cards: "123456", Repeats: true}
	for _, text := range []string{"１１２２ 1A0B", "digits 4\ncards 654321\nrepeats\n1122,1,0", "4桁\n1122 1B0W"} {
		if got, err := mastermind.ParseClues(text); err != nil || !cmp.Equal(got, []Clue{Call{Number: "1122", Eat: 1}}) {
			t.Errorf("ParseClues(%q) = %v, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"112 1E0B": "the secret has 4", "1127 1E0B": "the cards in play", "shuffle": "no items",
		"digits 3": "other rules", "no repeats": "other rules", "cards 12345": "other rules", "no leading zero": "other rules",
	} {
		_, err := mastermind.ParseClues(text)
		wantError(t, err, ErrInvalid, cause)
	}
	wantError(t, errorOf(Rules{Digits: 2}.ParseClues("")), ErrInvalid, "3, 4 or 5")
}

func FuzzParseClues(f *testing.F) {
	for _, texts := range spellings {
		f.Add("Title\r\n" + strings.Join(texts, "\n"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		clues, err := ParseClues(text)
		if err != nil {
			wantWorded(t, err)
			return
		}
		var printed []byte
		if slices.ContainsFunc(clues, func(c Clue) bool { call, ok := c.(Call); return ok && !slowAllows(Rules{}, call.Number) }) {
			printed = []byte("repeats\n") // as the text must have said
		}
		for _, clue := range clues {
			printed = fmt.Appendf(printed, "%s\n", must(clue.MarshalText()))
		}
		if back, err := ParseClues(string(printed)); err != nil || !cmp.Equal(back, clues) {
			t.Errorf("ParseClues(%q) = %v, which reads back as %v, %v", text, clues, back, err)
		}
	})
}
