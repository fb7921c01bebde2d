package stored

import (
	"encoding/json"
	"errors"
	"net/netip"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

type point struct{ X, Y int }

// judge has an UnmarshalJSON method that takes only true.
type judge bool

var errNotTrue = errors.New("not true")

func (j *judge) UnmarshalJSON(data []byte) error {
	if *j = string(data) == "true"; !*j {
		return errNotTrue
	}
	return nil
}

type game struct {
	Seed   uint64 `json:",string"`
	Points []point
	Pair   [2]int         `json:",omitzero"`
	Best   *point         `json:",omitempty"`
	Host   netip.Addr     `json:",omitzero"`
	Fair   judge          `json:",omitempty"`
	Scores map[string]int `json:",omitempty"`
	Hidden int            `json:"-"`
	Later  int
}

var records = []struct {
	data  string
	want  game
	cause string
}{
	{data: `{"Seed":"18446744073709551615","Points":null}`, want: game{Seed: 1<<64 - 1}},
	{data: ` {"seed":18446744073709551615,"POINTS":[{"X":1,"Y":2}],"Later":3} `, want: game{Seed: 1<<64 - 1, Points: []point{{1, 2}}, Later: 3}},
	{
		data: `{"Seed":1,"Points":[],"Pair":[1,2],"Best":{"X":3,"Y":4},"Host":"::1","Fair":true,"Scores":{"[\"":1}}`,
		want: game{Seed: 1, Points: []point{}, Pair: [2]int{1, 2}, Best: &point{3, 4}, Host: netip.IPv6Loopback(), Fair: true, Scores: map[string]int{`["`: 1}},
	},
	{data: `{"Seed":1`, cause: "not JSON"},
	{data: `null`, cause: "not the right kind"},
	{data: `[]`, cause: "not the right kind"},
	{data: `{}`, cause: `lacks "Seed"`},
	{data: `{"Seed":1,"Points":[{"X":1}]}`, cause: `lacks "Points[0].Y"`},
	{data: `{"Seed":1,"Points":[],"Point":[]}`, cause: `unknown field "Point"`},
	{data: `{"Seed":1,"Points":[],"Hidden":1}`, cause: `unknown field "Hidden"`},
	{data: `{"Seed":1,"Points":[],"points":[]}`, cause: `"points" twice`},
	{data: `{"Seed":null,"Points":[]}`, cause: `value for "Seed"`},
	{data: `{"Seed":"","Points":[]}`, cause: `value for "Seed"`},
	{data: `{"Seed":"null","Points":[]}`, cause: `value for "Seed"`},
	{data: `{"Seed":" null","Points":[]}`, cause: `value for "Seed"`},
	{data: `{"Seed":1.2e19,"Points":[]}`, cause: `value for "Seed"`},
	{data: `{"Seed":1,"Points":[null]}`, cause: `value for "Points[0]"`},
	{data: `{"Seed":1,"Points":[],"Pair":[1]}`, cause: `value for "Pair"`},
	{data: `{"Seed":1,"Points":[],"Host":null}`, cause: `value for "Host"`},
	{data: `{"Seed":1,"Points":[],"Fair":null}`, cause: "not true"},
	{data: `{"Seed":1,"Points":[],"Scores":{"a":null}}`, cause: `value for "Scores.a"`},
	{data: `{"Seed":1,"Points":[],"Scores":{"a":1,"a":2}}`, cause: `"Scores.a" twice`},
	{data: `{"Seed":1,"Points":null,"Best":null,"Scores":null}`, want: game{Seed: 1}},
	{data: `{"Seed":1,"Points":{}}`, cause: `value for "Points"`},
	{data: `{"Seed":[1],"Points":[]}`, cause: `value for "Seed"`},
	{data: `{"Seed":1,"Points":[` + strings.Repeat(`{"X":0,"Y":0},`, maxDepth) + `{"X":0,"Y":0}]}`, want: game{Seed: 1, Points: make([]point, maxDepth+1)}},
	{data: "[" + strings.Repeat("[],", maxDepth) + "[]]", cause: "not the right kind"},
	{data: strings.Repeat("[", maxDepth) + strings.Repeat("]", maxDepth), cause: "not the right kind"},
	{data: strings.Repeat(`{"a":`, maxDepth) + "[]" + strings.Repeat("}", maxDepth), cause: "nested too deeply"},
	{data: strings.Repeat("[", maxDepth+1) + strings.Repeat("]", maxDepth+1), cause: "nested too deeply"},
}

func TestRecord(t *testing.T) {
	for _, test := range records {
		got, want := game{Later: 9}, test.want
		err := Record("game", []byte(test.data), &got, "Later")
		if test.cause != "" {
			want = game{Later: 9}
		}
		if (err == nil) != (test.cause == "") || err != nil && !strings.Contains(err.Error(), test.cause) {
			t.Errorf("%s: got the error %v, want %q", test.data, err, test.cause)
		}
		if diff := cmp.Diff(want, got, cmpopts.EquateComparable(netip.Addr{})); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.data, diff)
		}
	}
}

func TestSettingsKeepWhatIsLeftOut(t *testing.T) {
	for data, want := range map[string]point{`{}`: {1, 2}, `{"Y":5}`: {1, 5}, `{"Y":5,"Z":6}`: {1, 2}} {
		got := point{1, 2}
		if err := Settings("game", []byte(data), &got); got != want || (err != nil) != strings.Contains(data, "Z") {
			t.Errorf("%s: got %v, %v, want %v", data, got, err, want)
		}
	}
}

func TestANilTargetIsAnError(t *testing.T) {
	for _, err := range []error{Record[point]("game", []byte(`{}`), nil), Settings[point]("game", []byte(`{}`), nil)} {
		if err == nil || err.Error() != "game: cannot unmarshal into a nil pointer" {
			t.Errorf("got %v", err)
		}
	}
}

// What opens can be saved, and opens again as the same.
func FuzzRecord(f *testing.F) {
	for _, test := range records {
		f.Add([]byte(test.data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var opened, again game
		if Record("game", data, &opened, "Later") != nil {
			return
		}
		saved, err := json.Marshal(opened)
		err = errors.Join(err, Record("game", saved, &again))
		if diff := cmp.Diff(opened, again, cmpopts.EquateComparable(netip.Addr{}), cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Errorf("%s: %v (-first +again):\n%s", data, err, diff)
		}
	})
}
