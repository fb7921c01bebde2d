package numeron_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/asobi/asobi/numeron"
)

// wantWorded checks that err is an ErrInvalid that both languages know.
func wantWorded(t *testing.T, err error) {
	t.Helper()
	if en, ja := English.Message(err), Japanese.Message(err); !errors.Is(err, ErrInvalid) || en == "" || en == err.Error() || ja == en {
		t.Errorf("%q is worded as %q and %q", err, en, ja)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestMessage(t *testing.T) {
	repeated := errorOf(ParseNumber("112"))
	for _, tt := range []struct {
		err    error
		en, ja string
	}{
		{nil, "", ""},
		{context.Canceled, "context canceled", "context canceled"},
		{fmt.Errorf("bot: %w", errors.Join(context.Canceled, repeated)), "112 has more than one 1, and the digits must all differ.", "「112」は1が重複しているので、すべて違う数字にしてください。"},
		{errorOf(ParseNumber("12")), `The number needs 3, 4 or 5 digits, and "12" has 2.`, "「12」は2桁なので、3〜5桁で入力してください。"},
		{errorOf(Rules{Digits: 4}.ParseNumber("")), "Type a number of 4 digits.", "4桁の数字を入力してください。"},
		{errorOf(Calculator{}.Apply(Call{Number: "123", Eat: 2, Bite: 1})), "2 Eat, 1 Bite cannot happen with 3 digits.", "3桁では、2イート1バイトになることはありません。"},
		{errorOf(play(3, "123 0E0B").Apply(Call{Number: "321", Eat: 1})), "321 1E0B does not fit the earlier clues, so one of the answers is wrong.",
			"「321 1イート0バイト」はこれまでの手がかりと矛盾するので、どこかの答えが間違っています。"},
		{errorOf(play(3, "123 0E3B").Apply(Slash(7))), "That Slash does not fit the earlier clues, so one of the answers is wrong.",
			"このスラッシュの結果はこれまでの手がかりと矛盾するので、どこかの答えが間違っています。"},
		{new(Calculator).UnmarshalText([]byte("slash 2\nslash 3")), `Line 2, "slash 3": That does not fit the earlier clues, so one of the answers is wrong.`,
			"2行目の「slash 3」：これまでの手がかりと矛盾するので、どこかの答えが間違っています。"},
		{errorOf(Rules{}.ParseClues("double 3 7")), `Line 1, "double 3 7": In written clues the leftmost position is 0, so use 0 to 2.`,
			"1行目の「double 3 7」：手がかりの位置は左端を0と数えるので、0〜2で書いてください。"},
		{errorOf(Answer("123", Double{Position: 3})), "Pick a card from 1 to 3, counting from the left.", "カードは、左から1〜3枚目の中から選んでください。"},
		{new(Level).UnmarshalText([]byte("easy")), `"easy" is not a choice here: pick Expert, Casual or Beginner.`, "「easy」は選べないので、Expert、Casual、Beginnerの中から選んでください。"},
		{new(Mode).UnmarshalText([]byte("best")), `"best" is not a choice here: pick Auto, Optimal, OneBite, OneHit, Minimax, ExpectedSize, Entropy or MostParts.`,
			"「best」は選べないので、Auto、Optimal、OneBite、OneHit、Minimax、ExpectedSize、Entropy、MostPartsの中から選んでください。"},
		{errorOf(View{Stage: Calling, MyMove: true}.ParseMove("hi")), `"hi" is not a move: type a number.`, "「hi」は読み取れないので、コールする数字を入力してください。"},
		{json.Unmarshal([]byte("{}"), new(Match)), "The saved match is damaged, and cannot be resumed.", "保存された対戦が壊れているため、再開できません。"},
	} {
		if diff := cmp.Diff([]string{tt.en, tt.ja}, []string{English.Message(tt.err), Japanese.Message(tt.err)}); diff != "" {
			t.Errorf("%v: %s", tt.err, diff)
		}
	}
	for _, err := range []error{
		ErrInvalid, ErrLength, ErrRepeatedDigit, ErrCard, ErrLeadingZero, ErrImpossibleAnswer, ErrNotAMove, ErrNotNow, ErrNoItem, ErrNewSecret,
		errorOf(Stage(9).MarshalText()), errorOf(Analyzer{Mode: 99}.Best(t.Context(), Calculator{})), (*Player)(nil).UnmarshalText(nil),
		errorOf(Simulator{Strategy: always("11")}.Run(t.Context(), []Number{"123"})),
		errorOf(Simulator{Strategy: always("123"), First: "1234"}.Run(t.Context(), []Number{"123"})),
	} {
		wantWorded(t, err)
	}
	for _, err := range []error{(*ClueError)(nil), (*LineError)(nil), new(ClueError), new(LineError), (*NumberError)(nil), new(NumberError)} {
		if got := Japanese.Message(err); got != err.Error() {
			t.Errorf("the empty %T is worded as %q", err, got)
		}
	}
}

func TestLanguageTags(t *testing.T) {
	for tag, want := range map[Language]string{"ja": "ふつう", "ja-JP": "ふつう", "JA_jp.UTF-8": "ふつう", "": "Casual", "jav": "Casual", "fr": "Casual"} {
		if got := tag.LevelName(Casual); got != want {
			t.Errorf("%q: got %q, want %q", tag, got, want)
		}
	}
	if got := Japanese.LevelName(7); got != "Level(7)" {
		t.Errorf("got %q for a level with no name", got)
	}
}

// TestWholeMatchInWords holds a transcript in each language, which is also the place to read them.
func TestWholeMatchInWords(t *testing.T) {
	for _, l := range []Language{English, Japanese} {
		m := dealt(AllItems())
		lines := []string{l.Instructions(Rules{}, AllItems()), l.SecretPrompt(Rules{}), l.SecretPrompt(Rules{Digits: 4, Cards: "543210", NoLeadingZero: true, Repeats: true})}
		for text := range strings.SplitSeq(everyItemUsed, "|") {
			mover, other := m.View(m.ToMove()), m.View(m.ToMove().Other())
			move := must(mover.ParseMove(text))
			next, clue, _ := m.Play(move)
			told := l.Sentence(other, move, clue)
			if move.Secret != "" && strings.Contains(told, string(move.Secret)) || l.Reveal(m, First)+l.Reveal(m, Second) != "" {
				t.Errorf("a secret is given away at %q", told)
			}
			lines, m = append(lines, "", l.Prompt(mover), "> "+text, l.Sentence(mover, move, clue), "("+told+")"), next
		}
		for _, p := range []Player{First, Second} {
			lines = append(lines, "", l.Prompt(m.View(p)), l.Reveal(m, p), l.Status(m.View(p)))
		}
		lines = append(lines, "", l.Prompt(View{Stage: Attack}), l.Status(View{}), l.Outlook(0.654))
		if diff := cmp.Diff(string(sample("wording/"+string(l)+".txt")), strings.Join(lines, "\n")+"\n"); diff != "" {
			t.Error(diff)
		}
	}
}

func TestPromptsForViewsFilledInByHand(t *testing.T) {
	public, unarmed := View{MyMove: true, Items: Items{Shuffle: true}}, View{MyMove: true, Secret: "123"}
	want := []string{
		`Your opponent is about to attack your number. Type "pass", or defend with "shuffle" and your new number.`,
		"次は相手の攻撃です。守るなら「シャッフル 新しいナンバー」、そのままなら「パス」と入力してください。",
		"The defender has neither Shuffle nor Change, so the turn starts with the attack.",
	}
	if diff := cmp.Diff(want, []string{English.Prompt(public), Japanese.Prompt(public), English.Prompt(unarmed)}); diff != "" {
		t.Error(diff)
	}
}

func TestNoSentenceForAClueOfAnotherMove(t *testing.T) {
	call := Call{Number: "123"}
	for _, tt := range [][2]Clue{{call, nil}, {Slash(0), nil}, {nil, call}, {call, Slash(3)}} {
		if got := English.Sentence(View{Stage: Attack}, Move{Question: tt[0]}, tt[1]); got != "" {
			t.Errorf("%v is told as %q", tt, got)
		}
	}
}

func TestOutlookIsCertainOnlyWhenTheChanceIs(t *testing.T) {
	for _, tt := range []struct {
		chance float64
		want   string
	}{{0, " 0%"}, {0.001, " 1%"}, {0.999, " 99%"}, {1, " 100%"}, {math.NaN(), " 0%"}} {
		if got := English.Outlook(tt.chance); !strings.Contains(got, tt.want) {
			t.Errorf("Outlook(%v) = %q", tt.chance, got)
		}
	}
}

func TestBadRulesAreWordedInPlaceOfInstructions(t *testing.T) {
	got := []string{English.SecretPrompt(Rules{Digits: 2}), English.Instructions(Rules{Repeats: true}, AllItems())}
	if diff := cmp.Diff([]string{"A game has 3, 4 or 5 digits, not 2.", "A game that allows repeated digits has no items."}, got); diff != "" {
		t.Error(diff)
	}
}
