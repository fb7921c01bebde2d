package numeron_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/asobi/asobi/numeron"
)

// dealt returns a match in which First holds 123, Second holds 567, and both have these items.
func dealt(items Items) Match {
	return must(NewMatch(Rules{}, Hand{Secret: "123", Items: items}, Hand{Secret: "567", Items: items}))
}

// after plays typed moves that are parted by |.
func after(m Match, moves string) Match {
	for text := range strings.FieldsFuncSeq(moves, func(r rune) bool { return r == '|' }) {
		var err error
		if m, _, err = m.Play(must(m.View(m.ToMove()).ParseMove(text))); err != nil {
			panic(fmt.Sprint(text, ": ", err))
		}
	}
	return m
}

var sameMatch = cmp.Comparer(func(a, b Match) bool {
	return cmp.Equal(a.View(First), b.View(First), sameGame) && cmp.Equal(a.View(Second), b.View(Second), sameGame)
})

// everyItemUsed is a match in which Second wins on the second call of a Double.
const everyItemUsed = "pass|target 6|456|shuffle 312|highlow|012|change 597|slash|579|pass|double|2|321|312"

func TestMatchGoesThroughItsStages(t *testing.T) {
	type step struct {
		Clue   Clue
		Stage  Stage
		ToMove Player
		Calls  int
	}
	want := []step{
		{nil, Attack, First, 1},
		{Target{Digit: 6, Found: true, Position: 1}, Calling, First, 1},
		{Call{Number: "456", Bite: 2}, Defend, First, 1},
		{Shuffle{}, Attack, Second, 1},
		{HighLow("LLL"), Calling, Second, 1},
		{Call{Number: "012", Eat: 2}, Defend, Second, 1},
		{Change{Position: 1, High: true}, Attack, First, 1},
		{Slash(4), Calling, First, 1},
		{Call{Number: "579", Eat: 1, Bite: 2}, Defend, First, 1},
		{nil, Attack, Second, 1},
		{nil, Show, First, 2},
		{Double{Position: 1, Digit: 9}, Calling, Second, 2},
		{Call{Number: "321", Eat: 1, Bite: 2}, Calling, Second, 1},
		{Call{Number: "312", Eat: 3}, Over, Second, 0},
	}
	var got []step
	m := dealt(AllItems())
	for text := range strings.SplitSeq(everyItemUsed, "|") {
		next, clue, err := m.Play(must(m.View(m.ToMove()).ParseMove(text)))
		m = must(next, err)
		got = append(got, step{clue, m.Stage(), m.ToMove(), m.View(First).Calls})
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	view := View{
		Stage: Over, Secret: "312",
		Items:      Items{Double: true, HighLow: true, Change: true},
		TheirItems: Items{Target: true, Slash: true, Shuffle: true},
		Known:      play(3, "target 6 1|456 0E2B|change 1 high|slash 4|579 1E2B|double 1 9"),
		Exposed:    play(3, "shuffle|highlow LLL|012 2E0B|321 1E2B|312 3E0B"),
	}
	if diff := cmp.Diff(view, m.View(First), sameGame); diff != "" {
		t.Error(diff)
	}
}

func TestDefendIsSkippedWithoutADefence(t *testing.T) {
	m := after(dealt(Items{Change: true}), "change 568|012|pass|345")
	if m.Stage() != Attack || m.ToMove() != First {
		t.Errorf("got %v for %v, want First's Attack", m.Stage(), m.ToMove())
	}
}

func TestPlayRefuses(t *testing.T) {
	all := dealt(AllItems())
	noZero := must(NewMatch(Rules{Cards: "012345", NoLeadingZero: true}, Hand{Secret: "123", Items: AllItems()}, Hand{Secret: "105", Items: AllItems()}))
	for _, tt := range []struct {
		match Match
		move  Move
		cause string
	}{
		{Match{}, Move{}, "zero value"},
		{after(all, everyItemUsed), Move{Question: Call{Number: "597"}}, "over"},
		{all, Move{Question: Call{Number: "123"}}, "can only pass"},
		{all, Move{Question: Shuffle{}}, "needs the new secret"},
		{all, Move{Secret: "765"}, "only Shuffle and Change"},
		{all, Move{Question: Shuffle{}, Secret: "568"}, "not the same cards"},
		{all, Move{Question: Change{Position: 2}, Secret: "567"}, "just one card"},
		{all, Move{Question: Change{Position: 2}, Secret: "564"}, "just one card"},
		{all, Move{Question: Change{Position: 0}, Secret: "568"}, "just one card"},
		{all, Move{Question: Change{Position: 2}, Secret: "565"}, "3 different digits"},
		{all, Move{Question: Change{Position: 3}, Secret: "568"}, "no card 4"},
		{all, Move{Question: &Shuffle{}}, "not a *numeron.Shuffle"},
		{after(all, "pass"), Move{}, "it is your attack"},
		{after(all, "pass"), Move{Question: Shuffle{}, Secret: "321"}, "it is your attack"},
		{after(all, "pass"), Move{Question: Call{Number: "1234"}}, "has 4 digits"},
		{after(all, "pass|slash"), Move{Question: HighLow("")}, "now call a number"},
		{after(all, "pass|double"), Move{Question: Call{Number: "567"}}, "first pick the card"},
		{after(all, "pass|slash|012|pass|012|pass"), Move{Question: Slash(0)}, "no Slash left"},
		{noZero, Move{Question: Shuffle{}, Secret: "015"}, "not starting with 0"},
		{noZero, Move{Question: Change{Position: 2}, Secret: "106"}, "cannot be changed"},
		{after(noZero, "pass"), Move{Question: Target{Digit: 9}}, "without 9"},
	} {
		got, clue, err := tt.match.Play(tt.move)
		wantError(t, err, ErrInvalid, tt.cause)
		if clue != nil || got != tt.match {
			t.Errorf("the refused move %v gave %v, or altered the match", tt.move, clue)
		}
	}
}

func TestARefusedMoveHasAKind(t *testing.T) {
	for _, tt := range []struct {
		moves, typed string
		kind         error
	}{
		{"", "good luck", ErrNotAMove}, {everyItemUsed, "good game", ErrNotAMove}, {"pass", "1.0.2.3", ErrLength},
		{"", "123", ErrNotNow}, {"pass|slash", "highlow", ErrNotNow}, {everyItemUsed, "123", ErrNotNow},
		{"pass|slash|012|pass|012|pass", "slash", ErrNoItem},
		{"", "shuffle", ErrNewSecret}, {"", "shuffle 568", ErrNewSecret}, {"", "change 564", ErrNewSecret},
		{"", "change 565", ErrRepeatedDigit},
	} {
		m := after(dealt(AllItems()), tt.moves)
		move, err := m.View(m.ToMove()).ParseMove(tt.typed)
		if err == nil {
			_, _, err = m.Play(move)
		}
		wantError(t, err, tt.kind, "")
	}
}

func TestEitherPlayerMayResignAtAnyStage(t *testing.T) {
	for _, moves := range []string{"", "pass", "pass|double", "pass|slash"} {
		before := after(dealt(AllItems()), moves)
		for _, p := range []Player{First, Second} {
			m := before.Resign(p)
			got := []any{m.Stage(), m.ToMove(), m.View(p).Resigned, must(WinChance(t.Context(), m.View(p))), m.Resign(p.Other()) == m, English.Prompt(m.View(p))}
			if diff := cmp.Diff([]any{Over, p.Other(), true, 0.0, true, "You lose by resignation."}, got); diff != "" {
				t.Errorf("%v after %q: %s", p, moves, diff)
			}
			wantToResume(t, m)
		}
		if !cmp.Equal(before.Resign(before.ToMove()), after(before, "resign"), sameMatch) {
			t.Errorf("after %q, a typed resignation differs from Resign", moves)
		}
	}
	for _, m := range []Match{dealt(Items{}), {}} {
		if m.Resign(Second+1) != m || (Match{}).Resign(First) != (Match{}) {
			t.Errorf("nobody resigned, and %v changed", m)
		}
	}
}

func TestNewMatchRefuses(t *testing.T) {
	for _, tt := range []struct {
		rules  Rules
		second Hand
		cause  string
	}{
		{Rules{Digits: 6}, Hand{Secret: "456"}, "3, 4 or 5"},
		{Rules{}, Hand{}, "3 different digits"},
		{Rules{Cards: "12345"}, Hand{Secret: "456"}, "from 12345"},
		{Rules{Repeats: true}, Hand{Secret: "455", Items: Items{Slash: true}}, "no items"},
	} {
		_, err := NewMatch(tt.rules, Hand{Secret: "123"}, tt.second)
		wantError(t, err, ErrInvalid, tt.cause)
	}
}

func TestTheLongestMatchIsStoredWhole(t *testing.T) {
	m := dealt(Items{})
	miss := Move{Question: Call{Number: "890"}}
	for range 2 * MaxClues {
		m, _, _ = m.Play(miss)
	}
	_, _, err := m.Play(miss)
	wantError(t, err, ErrInvalid, "at most 1000")
	var back Match
	if err := json.Unmarshal(must(json.Marshal(m)), &back); err != nil || !cmp.Equal(m, back, sameMatch) {
		t.Errorf("it resumes as another match, or with %v", err)
	}
}

func TestParseMove(t *testing.T) {
	attack := after(dealt(AllItems()), "pass").View(First)
	defend, show := dealt(AllItems()).View(Second), after(dealt(AllItems()), "pass|double").View(Second)
	for _, tt := range []struct {
		view  View
		want  Move
		texts []string
	}{
		{attack, Move{Question: Call{Number: "012"}}, []string{"012", " 0 1 2\r\n", "\ufeff０１２", "0,1,2", "call 012", "コール０１２", "012で", "０１２です！", "012をコール", "012にする",
			"012かな", "012かな？", "012w", "012ｗｗｗ", "じゃあ012", "012でお願いします", "012🙏", "0.1.2", "0-1-2", "次は012で", "012〜", "012ー", "how about 012?", "012 please", "012にしようかな", "012だと思う", "012やろ", "やっぱり012で", "まずは012", "012でお願いいたします", "012で行くぜ", "012でどうでしょうか", "0 1  2"}},
		{attack, Move{Question: Target{Digit: 7}}, []string{"target 7", "Target7", "ターゲット　７", "たーげっと7", "7をターゲット", "ターゲットで7", "use target 7"}},
		{attack, Move{Question: HighLow("")}, []string{"highlow", "High & Low", "high-low", "ハイロー", "ハイ＆ロー", "ﾊｲﾛｰ"}},
		{attack, Move{Question: Slash(0)}, []string{"slash", "スラッシュ", "「スラッシュ」"}},
		{attack, Move{Question: Double{}}, []string{"double", `"double"`, "ダブル", "ダブル！", "ダブルを使う", "だぶる使います", "use double"}},
		{show, Move{Question: Double{Position: 1}}, []string{"2", "card 2", "2nd", "２枚目", "左から2枚目", "2まいめ", "2枚目にします", "double 2"}},
		{defend, Move{}, []string{"pass", "PASS", "pass.", "パス", "ぱす", "パス。", "パスします", "そのまま", "そのままで", "なし", "なしで", "使わない", "アイテムは使いません", "スキップ", "スルー", "skip", "何もしない", "いいえ", "今回はパス", "パスかな", "ﾊﾟｽ"}},
		{show, Move{Resign: true}, []string{"resign", "I give up", "降参", "こうさんします", "参りました", "じゃあ降参で", "負けました"}},
		{defend, Move{Question: Shuffle{}, Secret: "756"}, []string{"shuffle 756", "シャッフル７５６", "756にシャッフル", "シャッフル 756にする"}},
		{View{MyMove: true}, Move{Question: Shuffle{}, Secret: "756"}, []string{"shuffle 756"}},
		{defend, Move{Question: Change{Position: 1}, Secret: "587"}, []string{"change 587", "change to 587", "チェンジ 5 8 7"}},
	} {
		for _, text := range tt.texts {
			if got, err := tt.view.ParseMove(text); err != nil || got != tt.want {
				t.Errorf("ParseMove(%q) = %v, %v, want %v", text, got, err, tt.want)
			}
		}
	}
	for _, tt := range []struct {
		view        View
		text, cause string
	}{
		{attack, "", "not a move"},
		{attack, "hello", "not a move"},
		{attack, "call", "not a move"},
		{attack, "slash 7", "takes no number"},
		{attack, "2026年もよろしく", "not a move"},
		{attack, "10:15", "not a move"},
		{attack, "$100", "not a move"},
		{attack, "456じゃない", "not a move"},
		{attack, "3番目", "not a move"},
		{attack, "降参しない", "not a move"},
		{attack, "降参してください", "not a move"},
		{attack, "降参かな", "not a move"},
		{attack, "please resign", "not a move"},
		{attack, " ", "that is not a move"},
		{attack, "2", "has 1 digit"},
		{show, "target 2", "first pick the card"},
		{attack, "don't resign", "not a move"},
		{attack, "なし", "it is your attack"},
		{attack, "1.0.2.3", `"1023" has 4 digits`},
		{attack, "ターゲット 2枚目", "one digit"},
		{attack, "123 0E1B", "not a move"},
		{attack, "12 3", "not a move"},
		{attack, "ダブルは使わない", "not a move"},
		{attack, "ダブル使いません", "not a move"},
		{attack, "ダブル?", "not a move"},
		{attack, "ダブルですか", "not a move"},
		{attack, "change", "it is your attack"},
		{defend, "target", "can only pass"},
		{defend, "567を587にチェンジ", "not a move"},
		{defend, "チェンジ 6を8に", "all of its digits"},
		{View{MyMove: true}, "change 587", "no Secret"},
		{View{MyMove: true, Stage: 9}, "hello", "unknown Stage"},
		{attack, "target", "one digit"},
		{attack, "target 12", "one digit"},
		{attack, strings.Repeat("1", MaxTextBytes+1), "the limit"},
		{show, "double", "first pick the card"},
		{show, "123", "first pick the card"},
		{dealt(Items{}).View(Second), "123", "opponent's move"},
		{after(dealt(Items{}), "567").View(First), "123", "over"},
	} {
		_, err := tt.view.ParseMove(tt.text)
		wantError(t, err, ErrInvalid, tt.cause)
	}
}

func FuzzParseMove(f *testing.F) {
	for text := range strings.SplitSeq(everyItemUsed+"|ハイ＆ロー|２枚目", "|") {
		f.Add(text)
	}
	var stages []Match
	for _, moves := range []string{"", "pass", "pass|double", "pass|double|1"} {
		stages = append(stages, after(dealt(AllItems()), moves))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, m := range stages {
			move, err := m.View(m.ToMove()).ParseMove(text)
			if err == nil {
				m, _, err = m.Play(move)
			}
			if err != nil {
				wantWorded(t, err)
			}
			wantToResume(t, m)
		}
	})
}

func wantToResume(t *testing.T, m Match) {
	t.Helper()
	var back Match
	saved := must(json.Marshal(m))
	if err := json.Unmarshal(saved, &back); err != nil || !cmp.Equal(m, back, sameMatch) || !slices.Equal(saved, must(json.Marshal(back))) {
		t.Errorf("%s resumes as another match, or with %v", saved, err)
	}
}

func TestMatchesAndViewsSurviveJSONAtEveryStage(t *testing.T) {
	wantToResume(t, Match{})
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range trials(20) {
		m, cpu := randomMatch(rng, 3+i%2), CPU{Level: Beginner, Seed: rng.Uint64()}
		for ; m.Stage() != Over; m = played(t, m, cpu) {
			wantToResume(t, m)
			var view View
			if err := json.Unmarshal(must(json.Marshal(m.View(First))), &view); err != nil || !cmp.Equal(m.View(First), view, sameGame) || view.Known.Rules() != m.View(First).Known.Rules() {
				t.Errorf("%+v reads back as %+v, %v", m.View(First), view, err)
			}
		}
		wantToResume(t, m)
	}
}

func TestStoredMatch(t *testing.T) {
	var got Match
	if err := json.Unmarshal(sample("match.json"), &got); err != nil {
		t.Fatal(err)
	}
	if want := after(dealt(AllItems()), everyItemUsed); !cmp.Equal(want, got, sameMatch) {
		t.Errorf("got %+v", got.View(First))
	}
	if diff := cmp.Diff(string(sample("match.json")), string(must(json.MarshalIndent(got, "", "\t")))+"\n"); diff != "" {
		t.Error(diff)
	}
}

func TestStoredGameWithOtherRules(t *testing.T) {
	var got Calculator
	if err := got.UnmarshalText(sample("variant.txt")); err != nil {
		t.Fatal(err)
	}
	rules := Rules{Digits: 4, Cards: "012345", NoLeadingZero: true, Repeats: true}
	want := must(must(rules.NewCalculator()).Apply(Call{Number: "1100", Eat: 1, Bite: 2}))
	if got.Rules() != rules || !cmp.Equal(want, got, sameGame) || got.String() != string(sample("variant.txt")) {
		t.Errorf("got %q", got)
	}
}

func TestASavedGameMayHaveFewerCardsThanDigits(t *testing.T) {
	rules := Rules{Digits: 4, Cards: "12", Repeats: true}
	var back Calculator
	if err := back.UnmarshalText(must(must(rules.NewCalculator()).MarshalText())); err != nil || back.Rules() != rules {
		t.Errorf("got %+v, %v", back.Rules(), err)
	}
	wantError(t, back.UnmarshalText([]byte("digits 4\ncards 12")), ErrInvalid, "no legal number")
}

func TestADamagedMatchIsRefused(t *testing.T) {
	saved := string(must(json.Marshal(after(dealt(AllItems()), everyItemUsed))))
	for _, tt := range []struct{ old, new, cause string }{
		{"slash 4", "slash 5", "move 8 of the saved match is damaged: the secret gives another answer"},
		{`"567"`, `"576"`, "move 2"},
		{`"312"`, `"314"`, "move 4"},
		{`"Digits":3`, `"Digits":4`, "4 different digits"},
		{"slash 4", "slosh 4", "move 8"},
		{`"Moves"`, `"Movez"`, `unknown field "Movez"`},
		{`"Double"`, `"Doubel"`, `unknown field "Doubel"`},
		{`"Question"`, `"Questoin"`, `unknown field "Questoin"`},
		{saved[strings.Index(saved, `"Moves"`):], `"Moves":null}`, "no list of Moves"},
		{`]}`, `],"Moves":[]}`, `"Moves" twice`},
		{`]}`, `],"Resigned":"First"}`, "resigns after the end"},
		{`"NoLeadingZero":false,`, "", `lacks "Rules.NoLeadingZero"`},
		{`"Slash":true,`, "", `lacks "Slash"`},
		{`{"Question":null,"Secret":""}`, "null", "move 1"},
		{`"Question":null,`, "", `lacks "Question"`},
		{saved, "{}", `lacks "Rules"`},
		{saved, "[]", "not the right kind"},
		{saved, `"` + strings.Repeat(" ", MaxTextBytes) + `"`, "the limit"},
	} {
		m := dealt(Items{})
		before := m
		wantError(t, json.Unmarshal([]byte(strings.Replace(saved, tt.old, tt.new, 1)), &m), ErrInvalid, tt.cause)
		if m != before {
			t.Errorf("%s altered the match", tt.cause)
		}
	}
	wantError(t, new(Match).UnmarshalJSON([]byte(saved+"}")), ErrInvalid, "not JSON")
	wantError(t, (*Match)(nil).UnmarshalJSON([]byte(saved)), ErrInvalid, "nil")
}

func FuzzStoredMatch(f *testing.F) {
	f.Add(must(json.Marshal(after(dealt(AllItems()), everyItemUsed))))
	f.Add(must(json.Marshal(after(must(NewMatch(Rules{Cards: "123", Repeats: true}, Hand{Secret: "111"}, Hand{Secret: "232"})), "122|resign"))))
	f.Fuzz(func(t *testing.T, data []byte) {
		var m Match
		if err := m.UnmarshalJSON(data); err != nil {
			wantWorded(t, err)
		}
		wantToResume(t, m)
	})
}

func TestAStrangerSeesNothing(t *testing.T) {
	if got := dealt(Items{}).View(Player(2)); got != (View{}) {
		t.Errorf("got %+v", got)
	}
}

func TestADoubleIsStoredWithoutItsGuess(t *testing.T) {
	plain := must(json.Marshal(after(dealt(Items{Double: true}), "double")))
	m, _, _ := dealt(Items{Double: true}).Play(Move{Question: Double{Position: 2, Digit: 9}})
	if diff := cmp.Diff(string(plain), string(must(json.Marshal(m)))); diff != "" {
		t.Error(diff)
	}
}
