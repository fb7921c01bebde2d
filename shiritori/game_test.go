package shiritori

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestCandidateOrder(t *testing.T) {
	const want = "愛=あい 橋=はし 箸=はし はし ハシ バス パス 花火=はなび ハープ ハイエナ パイナップル"
	words := list(want + " 橋=ハシ はし") // the last two are there twice
	for seed := range uint64(5) {
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		g := must(NewGame(words, Rules{IgnoreDakuten: true}))
		if diff := cmp.Diff(names(list(want)), names(g.Candidates())); diff != "" {
			t.Errorf("free opening (-want +got):\n%s", diff)
		}
		if diff := cmp.Diff(names(list(want)[1:]), names(must(g.StartAt("ぱ")).Candidates())); diff != "" {
			t.Errorf("from ハ (-want +got):\n%s", diff)
		}
	}
}

func TestStartAt(t *testing.T) {
	for _, tc := range []struct {
		rules      Rules
		kana, want Kana // want is "?" for an error
	}{
		{Rules{}, "う", "ウ"},
		{Rules{}, " ｶﾞ ", "ガ"},
		{Rules{}, "ャ", "ヤ"},
		{Rules{}, "ン", "ン"},
		{Rules{}, "", ""},
		{Rules{IgnoreDakuten: true}, "ば", "ハ"},
		{Rules{Digraphs: true}, "しゃ", "シャ"},
		{Rules{}, "シャ", "?"},
		{Rules{Digraphs: true}, "シヤ", "?"},
		{Rules{}, "ー", "?"},
		{Rules{}, "A", "?"},
	} {
		g, err := must(NewOpenGame(tc.rules).StartAt("ア")).StartAt(tc.kana)
		got := g.Next()
		if err != nil && got == "ア" {
			got = "?"
		}
		if got != tc.want {
			t.Errorf("StartAt(%q) under %+v: got %q, error %v; want %q", tc.kana, tc.rules, got, err, tc.want)
		}
	}
	if g, err := must(Game{}.Play("ねこ")).StartAt("ア"); err == nil || g.Next() != "コ" {
		t.Errorf("after a word: got %q, error %v", g.Next(), err)
	}
}

func TestStatus(t *testing.T) {
	fresh := must(NewGame(list("ンジャメナ ナス スイカ カバン ススキ"), Rules{}))
	type position struct {
		Status     Status
		Next       Kana
		Candidates string
	}
	for _, tc := range []struct {
		start  Kana
		played string
		want   position
	}{
		{"", "ンジャメナ ナス", position{Playing, "ス", "スイカ ススキ"}},
		{"ン", "", position{Playing, "ン", "ンジャメナ"}},
		{"", "スイカ", position{Playing, "カ", "カバン"}},
		{"", "スイカ カバン", position{EndedOnN, "ン", ""}},
		{"", "ススキ", position{NoWordLeft, "キ", ""}},
		{"ヌ", "", position{NoWordLeft, "ヌ", ""}},
	} {
		g := playAll(t, must(fresh.StartAt(tc.start)), list(tc.played))
		if diff := cmp.Diff(tc.want, position{g.Status(), g.Next(), names(g.Candidates())}); diff != "" {
			t.Errorf("%q, %q (-want +got):\n%s", tc.start, tc.played, diff)
		}
	}
}

func TestAGameWithNoListHasNoCandidates(t *testing.T) {
	if got := (Game{}).Candidates(); got != nil {
		t.Errorf("got %v", got)
	}
}

func TestResigningTwiceChangesNothing(t *testing.T) {
	if once := pokemonGame().Resign(); once.Resign() != once {
		t.Errorf("the game is %v", once.Resign().Status())
	}
}

func TestNewGameErrors(t *testing.T) {
	for _, tc := range []struct {
		words   []Word
		want    error
		message string
	}{
		{nil, ErrNoWordList, "shiritori: there is no word list: give at least one word, or use NewOpenGame"},
		{list("ねこ 犬"), ErrUnreadable, `shiritori: word 2: "犬" cannot be read: "犬" is not kana, so give a reading in kana`},
		{list("犬=inu"), ErrUnreadable, `shiritori: word 1: "inu" cannot be read: "i" is not kana, so give a reading in kana`},
		{list("\xff=あ"), ErrUnreadable, `shiritori: word 1: "�" is garbled, or not UTF-8`},
		{[]Word{{}}, ErrUnreadable, `shiritori: word 1: "" has no kana`},
	} {
		if _, err := NewGame(tc.words, Rules{}); !errors.Is(err, tc.want) || err.Error() != tc.message {
			t.Errorf("%v: got %v, want %s", tc.words, err, tc.message)
		}
	}
}

func TestCallersOwnTheirSlices(t *testing.T) {
	words := list("りす すいか すずめ")
	g := must(must(NewGame(words, Rules{})).Play("りす"))
	if diff := cmp.Diff(list("りす すいか すずめ"), words); diff != "" {
		t.Errorf("NewGame changed its list (-want +got):\n%s", diff)
	}
	for _, slice := range [][]Word{words, g.Candidates(), g.Played(), g.Record().Words} {
		clear(slice)
	}
	if got := names(slices.Concat(g.Played(), g.Candidates())); got != "りす すいか すずめ" {
		t.Errorf("the game changed to %s", got)
	}
}

func TestOneGameServesManyGoroutines(t *testing.T) {
	fresh := must(NewGame(Pokemon()[:151], Rules{}))
	var matches sync.WaitGroup
	results := make([]string, 4)
	for i := range results {
		matches.Go(func() {
			end, _ := match(t, fresh, CPU{Randomness: 1, Seed: 5}, CPU{Level: Master})
			results[i] = names(end.Played()) + names(must(Longest(t.Context(), fresh)).Words)
		})
	}
	matches.Wait()
	if distinct := slices.Compact(results); len(distinct) != 1 {
		t.Errorf("the same match went %d ways: %q", len(distinct), distinct)
	}
}
