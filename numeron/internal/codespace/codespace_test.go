package codespace

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAll(t *testing.T) {
	for length, count := range map[int]int{3: 720, 4: 5040, 5: 30240} {
		set := All(length)
		if len(set) != count {
			t.Errorf("length %d: %d codes, want %d", length, len(set), count)
		}
		for i, c := range set {
			if back, ok := Parse(c.String()); !ok || back != c || c.Len() != length {
				t.Fatalf("%v does not survive printing and parsing", c)
			}
			if i > 0 && (set[i-1] >= c || set[i-1].Key() >= c.Key() || set[i-1].String() >= c.String()) {
				t.Fatalf("%v is not above %v", c, set[i-1])
			}
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for _, s := range []string{"", "12", "123456", "12a", "12/", "12:", "1 2", "１"} {
		if c, ok := Parse(s); ok {
			t.Errorf("Parse(%q) = %v", s, c)
		}
	}
}

func slowJudge(secret, call string) (eat, bite int) {
	for p := range len(call) {
		if secret[p] == call[p] {
			eat++
		}
	}
	shared := 0
	for _, digit := range "0123456789" {
		shared += min(strings.Count(secret, string(digit)), strings.Count(call, string(digit)))
	}
	return eat, shared - eat
}

func TestJudgeAndSplit(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	const allButFour = 0b01111_01100 // few enough cards for most calls to repeat
	games := []Rules{{Length: 3}, {Length: 4}, {Length: 5}}
	for i := range 30 {
		games = append(games, Rules{Length: MinLen + i%3, Without: allButFour, Repeats: true})
	}
	for _, rules := range games {
		set := rules.All()
		call := set[rng.IntN(len(set))]
		want := map[Answer][]Code{}
		for _, secret := range set {
			eat, bite := slowJudge(secret.String(), call.String())
			if got := Judge(secret, call); got.Eat() != eat || got.Bite() != bite {
				t.Fatalf("Judge(%v, %v) = %dE%dB, want %dE%dB", secret, call, got.Eat(), got.Bite(), eat, bite)
			}
			want[NewAnswer(eat, bite)] = append(want[NewAnswer(eat, bite)], secret)
		}
		var parts Parts
		parts.Split(set, call, make([]Code, len(set)))
		for a := range Answer(Answers) {
			if !slices.Equal(want[a], parts.Of(a)) {
				t.Errorf("call %v: wrong part for %dE%dB", call, a.Eat(), a.Bite())
			}
		}
	}
}

func TestReorderedAndReplaced(t *testing.T) {
	set := func(text string) (codes []Code) {
		for _, s := range strings.Fields(text) {
			c, _ := Parse(s)
			codes = append(codes, c)
		}
		return codes
	}
	const low = 0b11111
	for _, tt := range []struct {
		got  []Code
		want string
	}{
		{Rules{Length: 3}.Reordered(set("012 210")), "[012 021 102 120 201 210]"},
		{Rules{Length: 3, NoLeadingZero: true}.Reordered(set("102")), "[102 120 201 210]"},
		{Rules{Length: 3, NoLeadingZero: true, Without: 1 << 4}.Replaced(set("219"), 0, low), "[319]"},
		{Rules{Length: 3}.Replaced(set("019"), 0, low), "[219 319 419]"},
		{Rules{Length: 3}.Replaced(set("019 219"), 0, low), "[019 219 319 419]"},
		{Rules{Length: 3}.Replaced(set("019"), 2, low), "[]"},
		{Rules{Length: 5}.Replaced(set("01234 01239"), 3, low), "[01249]"},
	} {
		if diff := cmp.Diff(tt.want, fmt.Sprint(tt.got)); diff != "" {
			t.Error(diff)
		}
	}
}

// A clue that rules nothing out must not cost a game another copy of its set.
func TestFilterReturnsAnUnchangedSetItself(t *testing.T) {
	if kept := Filter(All(3), func(Code) bool { return true }); &kept[0] != &All(3)[0] {
		t.Error("the set is copied")
	}
}

func TestHashTellsSimilarSetsApart(t *testing.T) {
	keys, checks, count := map[uint64]bool{}, map[uint32]bool{}, 0
	codes := All(3)[:40]
	for i, a := range codes {
		for _, b := range codes[:i] {
			for salt := range 4 {
				f := Hash([]Code{b, a}, salt)
				keys[f.Key], checks[f.Check] = true, true
				count++
			}
		}
	}
	if len(keys) != count || len(checks) != count {
		t.Errorf("%d sets have %d keys and %d checks", count, len(keys), len(checks))
	}
}

func TestCachedKeepsOnlyTheKeysUsedLast(t *testing.T) {
	built := map[int]int{}
	double := Cached(func(key int) int { built[key]++; return 2 * key })
	const favourite = -1
	for range 2 {
		for key := range 2 * mostCached {
			if got := double(key) + double(favourite); got != 2*(key+favourite) {
				t.Fatalf("key %d gives %d", key, got)
			}
		}
	}
	if diff := cmp.Diff([]int{1, 2}, []int{built[favourite], built[0]}); diff != "" {
		t.Errorf("builds of a key in steady use, and of one long unused:\n%s", diff)
	}
}
