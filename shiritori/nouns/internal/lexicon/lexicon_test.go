package lexicon

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// entry makes an Entry of parts such as "消=ケ シ".
func entry(parts string, rank int) Entry {
	e := Entry{Rank: rank}
	for part := range strings.FieldsSeq(parts) {
		text, reading, ok := strings.Cut(part, "=")
		if !ok {
			reading = text
		}
		e.Parts = append(e.Parts, Part{text, reading})
	}
	return e
}

func TestReadings(t *testing.T) {
	table := Format([]Entry{
		entry("紅=コウ 葉=ヨウ", 1), entry("紅葉=モミジ", 0), entry("消=ケ シゴム", 0), entry("パン", 0), entry("白=ハク 衣=イ", 0),
		entry("小=コ 才=サイ", 0), entry("オ 花=ハナ", 0), entry("雄=オ 花=バナ", 0), entry("1=イチ 月=ガツ", 0),
	}, []string{"小サイ"})
	if want := "小サイ\nイチガツ 1b月b\nオハナ オ花b\nオバナ 雄a花b\n"; !strings.HasPrefix(table, want) {
		t.Errorf("the table is %q, want it to start with %q", table, want)
	}
	l := New(table)
	for text, want := range map[string][]string{
		"紅葉": {"モミジ", "コウヨウ"}, "コウ葉": {"コウヨウ"}, "消シゴム": {"ケシゴム"}, "パン": {"パン"}, "モミジ": {"モミジ"}, "1ガツ": {"イチガツ"},
		"オ花": {"オハナ"}, "ハク衣": {"ハクイ"}, "コ才": {"コサイ"},
		"": nil, "パ": nil, "モミ葉": nil, "消シ": nil, "消シゴムダ": nil, "白イ": nil, "小サイ": nil, "猫": nil,
	} {
		if diff := cmp.Diff(want, l.Readings(text)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", text, diff)
		}
	}
}

// The plain way is to write out every mix of every entry.
func TestReadingsAgainstEveryMix(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[rng.IntN(len(from))] }
	var entries []Entry
	own, mixes := map[string][]string{}, map[string][]string{}
	for range 300 {
		e, texts, reading := Entry{}, []string{""}, ""
		for range 1 + rng.IntN(3) {
			p := Part{pick("山", "川", "海山", "X"), pick("アカ", "カ", "サア", "アカサ")}
			if rng.IntN(4) == 0 {
				p.Text = p.Reading
			}
			e.Parts, reading = append(e.Parts, p), reading+p.Reading
			var longer []string
			for _, text := range texts {
				longer = append(longer, text+p.Text, text+p.Reading)
			}
			texts = longer
		}
		entries, own[texts[0]], own[reading] = append(entries, e), append(own[texts[0]], reading), []string{reading}
		for _, text := range texts {
			mixes[text] = append(mixes[text], reading)
		}
	}
	l := New(Format(entries, nil))
	for text, want := range mixes {
		if own[text] != nil || endsInOneKana(text) {
			want = own[text]
		}
		if diff := cmp.Diff(slices.Compact(slices.Sorted(slices.Values(want))), l.Readings(text)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", text, diff)
		}
	}
}
