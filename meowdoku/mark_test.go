package meowdoku_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/asobi/asobi/meowdoku"
)

func TestMarksOpenWholeOrNotAtAll(t *testing.T) {
	before := meowdoku.Marks{cellOf(3, 3): meowdoku.Cat}
	for data, want := range map[string]meowdoku.Marks{
		`null`:                          nil,
		`{}`:                            {},
		`{"0,1":"Cat","2,0":"cross"}`:   {cellOf(0, 1): meowdoku.Cat, cellOf(2, 0): meowdoku.Cross},
		`{"0,1":"Cat","2,0":null}`:      before,
		`{"0,1":"Cat","0, 1":"Cross"}`:  before,
		`{"0,1":"Cat","2,0":"Leopard"}`: before,
	} {
		got := meowdoku.Marks{cellOf(3, 3): meowdoku.Cat}
		err := json.Unmarshal([]byte(data), &got)
		if diff := cmp.Diff(want, got); diff != "" || (err != nil) != cmp.Equal(want, before) {
			t.Errorf("%s: %v (-want +got):\n%s", data, err, diff)
		}
	}
}

func TestANullCellIsAnError(t *testing.T) {
	wantError(t, "null", json.Unmarshal([]byte(`["0,1",null]`), new(meowdoku.Solution)), "not the right kind of value")
}

func TestACellNeedsBothNumbers(t *testing.T) {
	for _, text := range []string{"1", "1,", ",1", "a,1"} {
		wantError(t, text, new(meowdoku.Cell).UnmarshalText([]byte(text)), text)
	}
}
