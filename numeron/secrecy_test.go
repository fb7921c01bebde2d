package numeron_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "github.com/asobi/asobi/numeron"
)

const firstSecret, secondSecret, newSecret = "13579", "86420", "24680"

// secrets matches each of them, a mistyped new one, and each in hexadecimal.
var secrets = regexp.MustCompile(fmt.Sprintf(`\b(13579\d?|86420|2468\d|%x|%x|%x)\b`, firstSecret, secondSecret, newSecret))

func wantNoSecret(t *testing.T, text string) {
	t.Helper()
	if secret := secrets.FindString(text); secret != "" {
		t.Errorf("%s is given away in %.300s", secret, text)
	}
}

var shuffle = Move{Question: Shuffle{}, Secret: newSecret}

func secretMatch() Match {
	return must(NewMatch(Rules{Digits: 5}, Hand{Secret: firstSecret, Items: AllItems()}, Hand{Secret: secondSecret, Items: AllItems()}))
}

func TestPrintingShowsNoSecret(t *testing.T) {
	m := after(secretMatch(), "shuffle "+newSecret)
	view, hand, cpu := m.View(Second), Hand{Secret: firstSecret}, CPU{Seed: 13579}
	type room struct {
		Match  Match
		View   *View
		Hands  map[string]Hand
		Moves  []Move
		CPU    CPU
		hidden Match
	}
	whole := room{m, &view, map[string]Hand{"a": hand}, []Move{shuffle}, cpu, m}
	for _, value := range []any{m, &m, view, hand, &hand, shuffle, cpu, whole, &whole} {
		for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%d", "%x", "%t", "%20.3v"} {
			wantNoSecret(t, fmt.Sprintf(verb, value))
		}
	}
	if got := fmt.Sprintf("%+v", shuffle); got != "{Question:shuffle Secret:*** Resign:false}" {
		t.Errorf("the rest of a move prints as %s", got)
	}
}

func TestOnlySecretAndRevealNameASecret(t *testing.T) {
	for _, l := range []Language{English, Japanese} {
		m := secretMatch()
		for text := range strings.SplitSeq("shuffle 24680|double|1|01234|56789|change 13578|target 1|01234|pass", "|") {
			move := must(m.View(m.ToMove()).ParseMove(text))
			next, clue, err := m.Play(move)
			for _, p := range []Player{First, Second} {
				v := m.View(p)
				wantNoSecret(t, l.Prompt(v)+l.Status(v)+l.Sentence(v, move, clue)+l.Reveal(m, p))
				if !strings.Contains(l.Secret(v), string(v.Secret)) {
					t.Errorf("Secret says %q", l.Secret(v))
				}
			}
			m = must(next, err)
		}
		if got := l.Secret(View{}); got != "" {
			t.Errorf("a spectator is told %q", got)
		}
	}
}

func TestErrorsHoldNoSecret(t *testing.T) {
	m := secretMatch()
	refused := func(move Move) error { _, _, err := m.Play(move); return err }
	saved := string(must(json.Marshal(after(m, "shuffle "+newSecret))))
	damaged := func(old, new string) error {
		return json.Unmarshal([]byte(strings.Replace(saved, old, new, 1)), &Match{})
	}
	ruledOut := m.View(Second)
	ruledOut.Exposed = play(5, "highlow LLLLL")
	for _, err := range []error{
		errorOf(NewMatch(Rules{}, Hand{Secret: firstSecret}, Hand{Secret: "123"})),
		errorOf(Rules{Digits: 4}.Judge(firstSecret, "0123")),
		errorOf(Answer(firstSecret+"1", Shuffle{})),
		refused(Move{Question: Shuffle{}, Secret: "24681"}),
		refused(Move{Question: Shuffle{}, Secret: "24688"}),
		refused(Move{Question: Change{}, Secret: newSecret}),
		errorOf(m.View(Second).ParseMove("86420を24680にシャッフル")),
		errorOf(WinChance(t.Context(), ruledOut)),
		damaged(`"Digits":5`, `"Digits":4`),
		damaged(`"shuffle"`, `"change 0 high"`),
		damaged(`"shuffle"`, `"shuffle 24680"`),
		damaged(`"shuffle"`, `7`),
		damaged(`"24680"`, `24680`),
		damaged(`"Moves"`, `"Movez"`),
	} {
		wantWorded(t, err)
		wantNoSecret(t, fmt.Sprintf("%v %#v %s %s", err, err, English.Message(err), Japanese.Message(err)))
	}
}

func TestASecretThatIsSpelledOutIsNotEchoed(t *testing.T) {
	const want = `That is not a move: type "pass", or an item's name and your new number.`
	for _, text := range []string{"シャッフル 二四六八〇", "チェンジ にーよんろく", "shuffle two four six eight zero"} {
		if diff := cmp.Diff(want, English.Message(errorOf(secretMatch().View(Second).ParseMove(text)))); diff != "" {
			t.Errorf("%q: %s", text, diff)
		}
	}
}

func TestACPUWithNoSeedHasNoSecret(t *testing.T) {
	wantError(t, errorOf(CPU{}.Secret(Rules{})), ErrInvalid, "draw a Seed")
}

func TestOnlyARealSecretPrintsMasked(t *testing.T) {
	for secret, want := range map[Number]bool{"": false, "123": true} {
		if printed := fmt.Sprint(Move{Secret: secret}); strings.Contains(printed, "***") != want {
			t.Errorf("the secret %q prints as %s", secret, printed)
		}
	}
}
