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

// checkStored holds a sample in testdata to its value, both ways. The samples never change:
// a Seed was once a bare number.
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
	if diff := cmp.Diff(strings.Replace(strings.TrimSpace(string(stored)), `"Seed":7`, `"Seed":"7"`, 1), string(must(json.Marshal(want)))); diff != "" {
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
		Player  Player
	}
	g := must(NewGame(Pokemon()[:151], Rules{}))
	want := results{must(Solve(t.Context(), g)), must(Longest(t.Context(), g)), must(Rank(t.Context(), g)),
		Rules{MinLength: 2, MaxLength: 5, SkipN: true, Lenient: true}, CPU{Vocabulary: 0.15}, Second}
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
		{Record{Words: list("ピカチュウ ズバット=ズバットノスガタ")}, ErrUnknownWord, "word 2: "}, // a joined-on note, and the wrong head
		{Record{Words: list("ぴかちゅう=ピカチュウノスガタ")}, ErrUnknownWord, "word 1: "},     // only a listed name had a note
		{Record{Start: "亜"}, ErrUnreadable, `"亜"`},
	} {
		if after, err := g.Resume(tc.record); !errors.Is(err, tc.want) || !strings.Contains(err.Error(), tc.names) || after != g {
			t.Errorf("%v: got %v after %v, want %v naming %s", tc.record, err, after.Played(), tc.want, tc.names)
		}
	}
}

func TestANameWithNoReadingResumesFromTheDictionary(t *testing.T) {
	g, err := Game{}.WithDictionary(glossary(list("林檎=りんご"))).Resume(Record{Words: list("林檎")})
	if diff := cmp.Diff(list("林檎=リンゴ"), g.Played()); diff != "" {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
	if _, err := g.Resume(Record{Words: list("りりぽこ")}); !errors.Is(err, ErrUnknownWord) {
		t.Errorf("a word that it lacks gives %v", err)
	}
}

func TestAResignationIsStored(t *testing.T) {
	g := must(pokemonGame().Play("ピカチュウ")).Resign()
	if got, want := string(must(json.Marshal(g.Record()))), `{"Start":"","Words":[{"Name":"ピカチュウ","Reading":"ピカチュウ"}],"Resigned":true}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := must(g.Resume(throughJSON(t, g.Record()))).Status(); got != Resigned {
		t.Errorf("resumed as %v", got)
	}
	if got := must(g.Resume(Record{})).Status(); got != Playing {
		t.Errorf("a new match is %v", got)
	}
}

func TestARecordOutlivesItsDictionary(t *testing.T) {
	stored := must(pokemonGame().WithDictionary(glossary(list("林檎=りんご"))).Play("林檎")).Record()
	g, err := pokemonGame().WithDictionary(glossary{}).Resume(stored)
	if diff := cmp.Diff(stored, g.Record()); diff != "" || !errors.Is(errorOf(g.Play("ごま")), ErrUnknownWord) {
		t.Errorf("error %v, or it takes any word now (-want +got):\n%s", err, diff)
	}
}

// refuses checks that damaged data is an error, and leaves the target as it was.
func refuses[T any](t *testing.T, before T, damaged ...string) {
	t.Helper()
	for _, data := range append(damaged, `null`, `[]`, `{"Colour":1}`) {
		got := before
		if err := json.Unmarshal([]byte(data), &got); err == nil || !cmp.Equal(before, got) || Japanese.Message(err) == err.Error() {
			t.Errorf("%s opens as the %T %+v, error %v", data, got, got, err)
		}
	}
}

func TestDamagedJSONIsRefused(t *testing.T) {
	refuses(t, Record{Start: "ア"}, `{}`, `{"Start":"ポ"}`, `{"Words":[]}`, `{"Start":"ポ","Word":[]}`, `{"Start":null,"Words":[]}`,
		`{"Start":"","Words":[null]}`, `{"Start":"","Words":[{"Name":"橋"}]}`, `{"Start":"","Words":[],"Words":[]}`)
	refuses(t, Word{Name: "ア"}, `{}`, `{"Name":"橋"}`, `{"Reading":"ハシ"}`)
	refuses(t, Verdict{MoverWins: true}, `{}`, `{"MoverWins":false}`)
	refuses(t, Chain{Bound: 1}, `{}`, `{"Words":[]}`)
	refuses(t, Advice{Replies: 1}, `{}`, `{"Word":{"Name":"ア","Reading":"ア"},"Replies":2}`)
	refuses(t, Rules{SkipN: true}, `{"Lenient":true,"Lenient":false}`, `{"Lenient":null}`, `{"Leniant":true}`)
	refuses(t, CPU{Seed: 1}, `{"Level":"Master","Randomness":0}`, `{"Randomness":0,"Seed":"7"}`,
		`{"Level":"Master","Randomness":0,"Seed":1.8446744073709552e19}`, `{"Level":"Master","Randomness":0,"Seed":"x"}`,
		`{"Level":null,"Randomness":0,"Seed":"7"}`, `{"Level":"Wizard","Randomness":0,"Seed":"7"}`)

	if data, err := json.Marshal(pokemonGame()); err == nil || json.Unmarshal([]byte(`{}`), new(Game)) == nil {
		t.Errorf("a Game is stored as %s, or opens", data)
	}
}

func TestASeedSurvivesJavaScript(t *testing.T) {
	want := CPU{Level: Casual, Seed: 1<<63 + 1}
	var floats map[string]any
	var got CPU
	err := errors.Join(json.Unmarshal(must(json.Marshal(want)), &floats), json.Unmarshal(must(json.Marshal(floats)), &got))
	if got != want {
		t.Errorf("got %+v, error %v; want %+v", got, err, want)
	}
}
