package numeron_test

import (
	"bytes"
	"encoding"
	"encoding/json"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/asobi/asobi/numeron"
)

var sameGame = cmp.Comparer(func(a, b Calculator) bool {
	return a.Digits() == b.Digits() && slices.Equal(a.History(), b.History()) && slices.Equal(a.Possibilities(), b.Possibilities())
})

func sample(name string) []byte {
	return bytes.ReplaceAll(must(os.ReadFile("testdata/"+name)), []byte("\r\n"), []byte("\n"))
}

// Every later release must open the samples in testdata. Add to them, and never edit them.
func TestStoredGame(t *testing.T) {
	var c Calculator
	if err := c.UnmarshalText(sample("game.txt")); err != nil {
		t.Fatal(err)
	}
	want := must(must(NewCalculator(4)).Apply(
		Call{Number: "0123", Eat: 1, Bite: 1}, Target{Digit: 9}, Target{Digit: 5, Found: true, Position: 3}, HighLow("LHLH"),
		Double{Position: 1, Digit: 7}, Change{Position: 1, High: true}, Shuffle{}, Slash(8)))
	if !cmp.Equal(want, c, sameGame) || c.Count() != 72 {
		t.Errorf("got %v with %d possibilities", c.History(), c.Count())
	}
	if diff := cmp.Diff(string(sample("game.txt")), string(must(c.MarshalText()))); diff != "" {
		t.Error(diff)
	}
}

type results struct {
	Game     Calculator
	Analyzer Analyzer
	Result   Result
	Advice   Advice
	Parts    []Part
	Items    []ItemAdvice
	Report   Report
	Stats    Stats
}

func TestStoredResults(t *testing.T) {
	report := Report{Games: []Game{{Secret: "120", Calls: []Call{{Number: "012", Bite: 3}, {Number: "120", Eat: 3}}, Solved: true}}}
	want := results{
		Game:     play(3, "123 0E1B|245 2E0B"),
		Analyzer: Analyzer{Mode: ExpectedSize, CandidatesOnly: true},
		Result:   Result{Eat: 1, Bite: 2},
		Advice:   Advice{Number: "046", Score: 2.5},
		Parts:    []Part{{Answer: Target{Digit: 7}, Count: 9}, {Answer: Call{Number: "046", Eat: 1, Bite: 1}, Count: 2}},
		Items: []ItemAdvice{
			{Question: Slash(0), ExpectedCount: 2.5}, {Question: HighLow(""), ExpectedCount: 4}, {Question: Double{Position: 2}, ExpectedCount: 3.75},
		},
		Report: report,
		Stats:  report.Stats(),
	}
	var got results
	if err := json.Unmarshal(sample("results.json"), &got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got, sameGame); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(string(sample("results.json")), string(must(json.MarshalIndent(want, "", "\t")))+"\n"); diff != "" {
		t.Error(diff)
	}
}

func TestValuesSurviveJSON(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 1))
	values := []any{results{}, Part{}, ItemAdvice{}, Calculator{}.RankItems(), Auto, Optimal, OneBite, OneHit, Minimax, ExpectedSize, Entropy, MostParts}
	for clue := range spellings {
		values = append(values, clue)
	}
	for i := range 9 {
		c := randomGame(rng, 3+i%3, i)
		values = append(values, c, must(c.Partition(randomQuestion(rng, c.Digits()))))
	}
	for _, want := range values {
		data, got := must(json.Marshal(want)), reflect.New(reflect.TypeOf(want))
		if err := json.Unmarshal(data, got.Interface()); err != nil || !cmp.Equal(want, got.Elem().Interface(), sameGame) {
			t.Errorf("%s reads back as %v, %v", data, got.Elem(), err)
		}
	}
}

func TestCluesReadTheirPlainJSON(t *testing.T) {
	for data, want := range map[string]Clue{
		`{"Number":"123","Eat":1,"Bite":2}`:     Call{Number: "123", Eat: 1, Bite: 2},
		`{"position":1,"digit":7}`:              Double{Position: 1, Digit: 7},
		`{"Digit":7,"Found":true,"Position":2}`: Target{Digit: 7, Found: true, Position: 2},
		`"HLH"`:                                 HighLow("HLH"),
		`7`:                                     Slash(7),
		`{}`:                                    Shuffle{},
		`{"position":2,"high":true}`:            Change{Position: 2, High: true},
	} {
		got := reflect.New(reflect.TypeOf(want))
		if err := json.Unmarshal([]byte(data), got.Interface()); err != nil || got.Elem().Interface() != want {
			t.Errorf("%s reads as %v, %v, want %v", data, got.Elem(), err, want)
		}
	}
}

func TestFailedUnmarshalKeepsTheValue(t *testing.T) {
	for _, tt := range []struct {
		value       any
		data, cause string
	}{
		{Slash(5), `"shuffle"`, "not a numeron.Slash"},
		{Slash(5), `"slash 7\nslash 8"`, "2 clues"},
		{Slash(5), `""`, "kind of value"},
		{Slash(5), `77`, "not 77"},
		{Double{Digit: 5}, `[1]`, "kind of value"},
		{Call{Number: "123"}, `{"Number":"456","Eat":9,"Bite":0}`, "cannot happen"},
		{Call{Number: "456"}, `{"Number":"123","Eats":2}`, `unknown field "Eats"`},
		{Call{Number: "456"}, `{"Number":"123","Eat":2}`, `lacks "Bite"`},
		{Call{Number: "456"}, `"123 1E"`, "both counts"},
		{Call{Number: "456"}, `null`, "kind of value"},
		{Target{Digit: 5}, `{}`, `lacks "Digit"`},
		{Result{Eat: 1}, `{"Eat":2}`, `lacks "Bite"`},
		{AllItems(), `{"Slash":true}`, `lacks "Double"`},
		{Hand{Secret: "123"}, `{"Secret":"456"}`, `lacks "Items"`},
		{Move{Secret: "123"}, `{"Question":"shuffle"}`, `lacks "Secret"`},
		{View{Calls: 1}, strings.Replace(string(must(json.Marshal(View{}))), `"Known":"digits 3\n",`, "", 1), `lacks "Known"`},
		{Rules{Digits: 4}, `{"Digit":5}`, `unknown field "Digit"`},
		{CPU{Seed: 1}, `{"Level":"Casual","Seed":1.2e19}`, `"Seed"`},
		{CPU{Seed: 1}, `{"Level":"Casual","Seed":null}`, `"Seed"`},
		{Second, `null`, "kind of value"},
		{Over, `null`, "kind of value"},
		{Casual, `null`, "kind of value"},
		{play(4, "slash 5"), `""`, "is empty"},
		{play(4, "slash 5"), `null`, "kind of value"},
		{Part{Count: 5}, `{"Count":6}`, `lacks "Answer"`},
		{Part{Count: 5}, `{"Count":6,"Answer":"slash"}`, "not a clue"},
		{ItemAdvice{ExpectedCount: 5}, `{"ExpectedCount":6,"Question":7}`, `"Question"`},
		{Minimax, `"Best"`, "use one of Auto, Optimal"},
		{play(4, "slash 5"), `"123 0E1B\n0123 0E1B"`, "line 2"},
		{play(4, "slash 5"), `"slash ?"`, "line 1"},
	} {
		got := reflect.New(reflect.TypeOf(tt.value))
		got.Elem().Set(reflect.ValueOf(tt.value))
		wantError(t, json.Unmarshal([]byte(tt.data), got.Interface()), ErrInvalid, tt.cause)
		if got.Elem().Interface() != tt.value {
			t.Errorf("%s changed %v to %v", tt.data, tt.value, got.Elem())
		}
	}
	wantError(t, json.Unmarshal([]byte(`{"Known":"slash 5\nslash 6"}`), new(View)), ErrContradiction, "line 2")
	wantError(t, json.Unmarshal([]byte(`{"Known":"112 0E0B"}`), new(View)), ErrRepeatedDigit, "line 1")
	wantError(t, new(Calculator).UnmarshalText([]byte("slash 5\n\nslash 6")), ErrContradiction, `line 3, "slash 6"`)
}

func TestASeedSurvivesJavaScriptsNumbers(t *testing.T) {
	want := CPU{Level: Casual, Seed: 1<<64 - 59}
	const written, released = `{"Level":"Casual","Seed":"18446744073709551557"}`, `{"Level":"Casual","Seed":18446744073709551557}`
	if got := string(must(json.Marshal(want))); got != written {
		t.Errorf("it is written as %s", got)
	}
	for _, data := range []string{written, released} {
		var got CPU
		if err := json.Unmarshal([]byte(data), &got); err != nil || got != want {
			t.Errorf("%s reads as the seed %d, %v", data, got.Seed, err)
		}
	}
}

func TestSettingsMayLeaveFieldsOut(t *testing.T) {
	got := struct {
		Rules    Rules
		Analyzer Analyzer
	}{Rules{Digits: 4}, Analyzer{CandidatesOnly: true}}
	err := json.Unmarshal([]byte(`{"Rules":{"Repeats":true},"Analyzer":{"Mode":"entropy"}}`), &got)
	if err != nil || got.Rules != (Rules{Digits: 4, Repeats: true}) || got.Analyzer != (Analyzer{Mode: Entropy, CandidatesOnly: true}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestUnmarshalIntoNil(t *testing.T) {
	for _, target := range []any{
		(*Call)(nil), (*Double)(nil), (*Target)(nil), (*HighLow)(nil), (*Slash)(nil), (*Shuffle)(nil), (*Change)(nil),
		(*Calculator)(nil), (*Mode)(nil), (*Player)(nil), (*Stage)(nil), (*Level)(nil), (*Move)(nil),
		(*Part)(nil), (*View)(nil), (*Hand)(nil), (*Items)(nil), (*Rules)(nil), (*CPU)(nil), (*Result)(nil), (*ItemAdvice)(nil),
	} {
		if u, ok := target.(encoding.TextUnmarshaler); ok {
			wantError(t, u.UnmarshalText(nil), ErrInvalid, "nil")
		}
		if u, ok := target.(json.Unmarshaler); ok {
			wantError(t, u.UnmarshalJSON([]byte(`"shuffle"`)), ErrInvalid, "nil")
		}
	}
}

func TestInvalidValuesDoNotMarshal(t *testing.T) {
	for _, value := range []encoding.TextMarshaler{
		Call{}, Call{Number: "123\nshuffle"}, Double{Position: -1}, Target{Digit: 10}, HighLow("HL"), Slash(1), Change{Position: 5}, Mode(-1),
	} {
		_, err := value.MarshalText()
		wantError(t, err, ErrInvalid, "")
	}
}

func TestSavedGameWithoutDigitsLine(t *testing.T) {
	for text, want := range map[string]int{
		"": 3, "slash 5": 3, "slash 5\n0123 0E1B": 4, "highlow HHLLL": 5, "Title\ndigits 5": 5,
		"Numeron (5 digits)\nslash 7": 5, "Game 2, digits: 5\nslash 7": 5, "５桁の対戦\nslash 7": 5, "5-digit game": 5,
	} {
		c := play(4, "slash 9")
		if err := c.UnmarshalText([]byte(text)); err != nil || c.Digits() != want {
			t.Errorf("%q: %d digits, %v, want %d", text, c.Digits(), err, want)
		}
	}
}

func FuzzCalculatorUnmarshalText(f *testing.F) {
	f.Add(sample("game.txt"))
	f.Add(sample("variant.txt"))
	f.Add([]byte("123,0,1\r\nchange 2 h\r\nshuffle"))
	f.Fuzz(func(t *testing.T, text []byte) {
		var c, back Calculator
		if c.UnmarshalText(text) != nil {
			return
		}
		if err := back.UnmarshalText(must(c.MarshalText())); err != nil || c.Count() == 0 || !cmp.Equal(c, back, sameGame) {
			t.Errorf("%q reads back as %v, %v", text, back.History(), err)
		}
	})
}

func FuzzJSON(f *testing.F) {
	f.Add([]byte(`{"Part":{"Answer":"slash 7","Count":1},"Item":{"Question":"highlow ?","ExpectedCount":1},"Mode":"entropy"}`))
	f.Add([]byte(`{"Call":{"Number":"123","Eat":1,"Bite":0},"Target":"target 1 no","HighLow":"HLH","Slash":7,"Change":{"Position":0,"High":true}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var v, back struct {
			Call    *Call
			Double  Double
			Target  Target
			HighLow HighLow
			Slash   Slash
			Shuffle Shuffle
			Change  Change
			Part    Part
			Item    ItemAdvice
			Mode    Mode
		}
		if json.Unmarshal(data, &v) != nil {
			return
		}
		text := must(json.Marshal(v))
		if err := json.Unmarshal(text, &back); err != nil || !bytes.Equal(text, must(json.Marshal(back))) {
			t.Errorf("%q is written as %s, which reads back as %+v, %v", data, text, back, err)
		}
	})
}
