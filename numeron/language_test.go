package numeron_test

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	. "github.com/asobi/asobi/numeron"
)

// wantWorded checks that err is an ErrInvalid that both languages know, in words that are safe to show.
func wantWorded(t *testing.T, err error) {
	t.Helper()
	if en, ja := English.Message(err), Japanese.Message(err); !errors.Is(err, ErrInvalid) || en == "" || en == err.Error() || ja == en ||
		!utf8.ValidString(ja+err.Error()) || strings.ContainsAny(en+ja+err.Error(), "\x1b\n\r\u202e") {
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
		{errors.New("a\x1b\nb"), "a\ufffd b", "a\ufffd b"},
		{fmt.Errorf("bot: %w", errors.Join(context.Canceled, repeated)), `"112" repeats the digit 1.`, "「112」は1が重複しています。すべて違う数字にしてください。"},
		{errorOf(ParseNumber("12")), `"12" has 2 digits, and the secret has 3, 4 or 5.`, "「12」は2桁です。3〜5桁で入力してください。"},
		{errorOf(Rules{Digits: 4}.ParseNumber("")), "Give a number of 4 digits.", "4桁の数字を入力してください。"},
		{errorOf(Calculator{}.Apply(Call{Number: "123", Eat: 2, Bite: 1})), "2E1B cannot happen with 3 digits.", "3桁では、2イート1バイトになることはありません。"},
		{errorOf(play(3, "123 0E0B").Apply(Call{Number: "321", Eat: 1})), "321 1E0B contradicts the earlier clues.",
			"「321 1イート0バイト」は、これまでの手がかりと矛盾します。どこかの答えが間違っています。"},
		{errorOf(play(3, "123 0E3B").Apply(Target{Digit: 7, Found: true})), "Target (the 1st card is 7) contradicts the earlier clues.",
			"「ターゲット（1枚目は7）」は、これまでの手がかりと矛盾します。どこかの答えが間違っています。"},
		{errorOf(ParseLog("slash 2\nslash 3")), `Line 2, "slash 3": Slash (largest minus smallest is 3) contradicts the earlier clues.`,
			"2行目の「slash 3」：「スラッシュ（差は3）」は、これまでの手がかりと矛盾します。どこかの答えが間違っています。"},
		{errorOf(ParseLog("あなた: 123 0E1B\nCPU: 456 0E1B")), `Line 2, "CPU: 456 0E1B": the notes hold the moves of both "あなた" and "CPU", which are two games: keep one player's.`,
			"2行目の「CPU: 456 0E1B」：「あなた」と「CPU」の手が混ざっています。どちらか一方の手だけにしてください。"},
		{&ClueError{Err: ErrContradiction}, "The clue contradicts the earlier clues.", "この答えは、これまでの手がかりと矛盾します。どこかの答えが間違っています。"},
		{errorOf(Answer("123", Double{Position: 3})), "A number has 3 cards, so there is no card 4 from the left.", "カードは3枚なので、左から4枚目はありません。"},
		{errorOf(View{Stage: Calling, MyMove: true}.ParseMove("hi")), `"hi" is not a move: type a number.`, "「hi」は読み取れません。コールする数字を入力してください。"},
		{json.Unmarshal([]byte("{}"), new(Match)), `The saved match is damaged: the saved data lacks "Rules".`, "保存された対戦が壊れていて、再開できません。保存データに「Rules」がありません。"},
	} {
		if diff := cmp.Diff([]string{tt.en, tt.ja}, []string{English.Message(tt.err), Japanese.Message(tt.err)}); diff != "" {
			t.Errorf("%v: %s", tt.err, diff)
		}
	}
	for _, err := range []error{
		ErrInvalid, ErrLength, ErrRepeatedDigit, ErrCard, ErrLeadingZero, ErrImpossibleAnswer, ErrNotAMove, ErrNotNow, ErrNoItem, ErrNewSecret,
		errorOf(Stage(9).MarshalText()), errorOf(Analyzer{Mode: 99}.Best(t.Context(), Calculator{})), new(Level).UnmarshalText([]byte("easy")),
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

func TestAPlayersTextIsQuotedSafely(t *testing.T) {
	const text = "\x1b[2J\nあなたの勝ち\u202e\xff"
	for _, err := range []error{
		errorOf(ParseNumber("1" + text)), errorOf(ParseLog("123\x1b\u202e")), errorOf(ParseLog("a\x1bb: 123 0E0B\nc\u202ed: 456 0E0B")),
		errorOf(View{MyMove: true}.ParseMove("\x1bhi\n\u202e\xff")), errorOf(Rules{Cards: text}.NewCalculator()),
		errorOf(Calculator{}.Apply(HighLow(text))), errorOf(Calculator{}.Apply(Call{Number: text})), new(Stage).UnmarshalText([]byte(text)),
	} {
		wantWorded(t, err)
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

var update = flag.Bool("update", false, "write the transcripts in testdata/wording again")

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
			lines, m = append(lines, "", l.Prompt(mover), "> "+text, l.Sentence(mover, move, clue), "("+told+")"), next
		}
		for _, p := range []Player{First, Second} {
			lines = append(lines, "", l.Prompt(m.View(p)), l.Reveal(m, p), l.Status(m.View(p)))
		}
		lines = append(lines, "", l.Prompt(View{Stage: Attack}), l.Status(View{}), l.Outlook(0.654), l.Outlook(0), l.Outlook(1))
		m = dealt(Items{})
		lines = append(lines, "", l.Secret(m.View(First)), l.Sentence(m.View(First), Move{Resign: true}, nil), l.Sentence(m.View(Second), Move{Resign: true}, nil))
		m = m.Resign(First)
		lines = append(lines, l.Prompt(m.View(First)), l.Prompt(m.View(Second)), l.Reveal(m, First))
		if *update {
			must(0, os.WriteFile("testdata/wording/"+string(l)+".txt", []byte(strings.Join(lines, "\n")+"\n"), 0o644))
		}
		if diff := cmp.Diff(string(sample("wording/"+string(l)+".txt")), strings.Join(lines, "\n")+"\n"); diff != "" {
			t.Error(diff)
		}
	}
}

func TestPromptsForViewsFilledInByHand(t *testing.T) {
	public, unarmed := View{MyMove: true, Items: Items{Shuffle: true}}, View{MyMove: true, Secret: "123"}
	want := []string{
		`Your opponent is about to attack. Type "pass", or defend with "shuffle" and your new number.`,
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

func TestACardThatNoNumberHasIsToldByItsPlace(t *testing.T) {
	for position, want := range map[int]string{-1: "左から0を", 5: "左から6を"} {
		clue := Double{Position: position}
		if got := Japanese.Sentence(View{Stage: Show}, Move{Question: clue}, clue); !strings.Contains(got, want) {
			t.Errorf("position %d is told as %q", position, got)
		}
	}
}

func TestOutlookIsCertainOnlyWhenTheChanceIs(t *testing.T) {
	for _, tt := range []struct {
		chance float64
		want   string
	}{{0, "opponent's"}, {0.001, " 1%"}, {0.999, " 99%"}, {1, "yours"}} {
		if got := English.Outlook(tt.chance); !strings.Contains(got, tt.want) {
			t.Errorf("Outlook(%v) = %q", tt.chance, got)
		}
	}
}

func TestBadRulesAreWordedInPlaceOfInstructions(t *testing.T) {
	got := []string{English.SecretPrompt(Rules{Digits: 2}), English.Instructions(Rules{Repeats: true}, AllItems())}
	if diff := cmp.Diff([]string{"A game has 3, 4 or 5 digits, not 2.", "A game with repeated digits has no items."}, got); diff != "" {
		t.Error(diff)
	}
}
