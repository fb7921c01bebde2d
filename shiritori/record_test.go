package shiritori

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func throughJSON[T any](t *testing.T, v T) (back T) {
	t.Helper()
	if err := json.Unmarshal(must(json.Marshal(v)), &back); err != nil {
		t.Fatal(err)
	}
	return back
}

// checkStored holds a sample in testdata to its value, both ways. The samples never change.
func checkStored[T any](t *testing.T, file string, want T) {
	t.Helper()
	stored := must(os.ReadFile("testdata/" + file))
	var got T
	if err := json.Unmarshal(stored, &got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("reading %s (-want +got):\n%s", file, diff)
	}
	if diff := cmp.Diff(strings.TrimSpace(string(stored)), string(must(json.Marshal(want)))); diff != "" {
		t.Errorf("writing %s (-want +got):\n%s", file, diff)
	}
}

func TestStoredFormats(t *testing.T) {
	g := playAll(t, must(pokemonGame().StartAt("ポ")), list("ポリゴン2 つぼつぼ ボーマンダ"))
	checkStored(t, "record.json", g.Record())

	type settings struct {
		Rules  Rules
		CPU    CPU
		Status Status
	}
	checkStored(t, "settings.json", settings{Rules{LongVowel: true, IgnoreDakuten: true}, CPU{Level: Master, Randomness: 0.34, Seed: 7}, NoWordLeft})
}

func TestResultsSurviveJSON(t *testing.T) {
	type results struct {
		Verdict Verdict
		Chain   Chain
		Advice  []Advice
		Rules   Rules
		CPU     CPU
	}
	g := must(NewGame(Pokemon()[:151], Rules{}))
	want := results{must(Solve(t.Context(), g)), must(Longest(t.Context(), g)), must(Rank(t.Context(), g)),
		Rules{MinLength: 2, MaxLength: 5, SkipN: true, Lenient: true}, CPU{Vocabulary: 0.15}}
	if diff := cmp.Diff(want, throughJSON(t, want)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestResume(t *testing.T) {
	words := list("紅葉=もみじ 紅葉=こうよう 地下=ちか じしょ かき")
	for _, fresh := range []Game{must(NewGame(words, Rules{IgnoreDakuten: true})), NewOpenGame(Rules{IgnoreDakuten: true})} {
		g := playAll(t, fresh, list("紅葉=もみじ じしょ"))
		elsewhere := playAll(t, must(fresh.StartAt("チ")), list("地下=ちか"))
		resumed := must(elsewhere.Resume(throughJSON(t, g.Record())))
		if diff := cmp.Diff(Record{Words: list("紅葉=モミジ じしょ=ジショ")}, resumed.Record()); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
		if resumed.Status() != g.Status() || resumed.Rules() != g.Rules() || resumed.digest() != g.digest() {
			t.Errorf("resumed as %+v, want %+v", resumed, g)
		}
	}
}

func TestARecordWithANoteInAReadingResumes(t *testing.T) {
	fresh := must(NewGame(list("キュウコン(アローラのすがた) タマタマ マンキー"), Rules{}))
	stored := Record{Words: list("キュウコン(アローラのすがた)=キュウコンアローラノスガタ タマタマ=タマタマ")}
	g, err := fresh.Resume(stored)
	if diff := cmp.Diff(stored, g.Record()); diff != "" || names(g.Candidates()) != "マンキー" {
		t.Errorf("error %v, candidates %v (-want +got):\n%s", err, g.Candidates(), diff)
	}
}

func TestResumeErrors(t *testing.T) {
	g := must(pokemonGame().Play("ピカチュウ"))
	for _, tc := range []struct {
		record Record
		want   error
		names  string
	}{
		{Record{Words: list("ピカチュウ ウサギ")}, ErrUnknownWord, "word 2: "},
		{Record{Start: "ア", Words: list("ピカチュウ")}, ErrWrongHead, "word 1: "},
		{Record{Words: list("ピカチュウ=ネズミ")}, ErrUnknownWord, "word 1: "},
		{Record{Start: "亜"}, ErrUnreadable, `"亜"`},
	} {
		if after, err := g.Resume(tc.record); !errors.Is(err, tc.want) || !strings.Contains(err.Error(), tc.names) || after != g {
			t.Errorf("%v: got %v after %v, want %v naming %s", tc.record, err, after.Played(), tc.want, tc.names)
		}
	}
}
