package numeron_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	. "github.com/asobi/asobi/numeron"
)

func readDoc(name string) string {
	return strings.ReplaceAll(string(must(os.ReadFile(name))), "\r\n", "\n")
}

// TestDocumentedForms reads each form in the two-column tables of docs/clues.md.
func TestDocumentedForms(t *testing.T) {
	table, tried := "", map[string]int{}
	for line := range strings.Lines(readDoc("docs/clues.md")) {
		cells := strings.Split(line, "|")
		if len(cells) != 4 {
			table = ""
			continue
		}
		name, forms := strings.Trim(cells[1], " `"), cells[2]
		if table == "" {
			table = name
		} else if table == "Refused" {
			forms = cells[1]
		}
		for _, form := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(forms, -1) {
			clues, err := ParseClues(form[1] + "\nshuffle")
			ok := err != nil
			switch table {
			case "Kind":
				ok = err == nil && clues[0] == Call{Number: "123", Eat: 1, Bite: 2}
			case "Clue":
				ok = err == nil && len(clues) == 2 && strings.HasPrefix(clues[0].String(), strings.ToLower(name))
			case "Rule":
				game, err := ParseLog(form[1])
				ok = err == nil && game.Rules() == map[string]Rules{
					"Length": {Digits: 4}, "Cards": {Digits: 3, Cards: "012345"}, "No leading zero": {Digits: 3, NoLeadingZero: true}, "Repeats": {Digits: 3, Repeats: true},
				}[name]
			case "Stage":
				v := View{MyMove: true, Secret: "123"}
				ok = v.Stage.UnmarshalText([]byte(name)) == nil && errorOf(v.ParseMove(form[1])) == nil
			}
			if tried[table]++; !ok {
				t.Errorf("%s: %q gives %v, %v", table, form[1], clues, err)
			}
		}
	}
	if len(tried) != 5 {
		t.Errorf("found only the tables %v", tried)
	}
}

// Later releases must read all that the docs of earlier ones showed.
func TestReleasedFormsStillOpen(t *testing.T) {
	for want, forms := range map[string]string{
		"123 1E2B": "123 1 eat 2 bites|123 E1 B2|123 1e 2b|123 1EAT 2BITE|123 1イート2バイト|123 1H2B|123 1 hit 2 blows|123 1ヒット2ブロー|123 1A2B|123 1B2C|" +
			"123 1 bull and 2 cows|123 1ブル2カウ|123 1B2W|123 1 black 2 white|123 黒1 白2|123,1,2|123 1-2|123,1.0,2.0|1 2 3 1E2B|1 2  3 1E2B|123=1=2|123;1;2|123:1:2|" +
			"My game\ncall,eat,bite\n123,1,2 # a guess",
		"123 3E0B":     "123 3E",
		"double 1 7":   "ダブル 1 7",
		"target 7 no":  "ターゲット 7 なし",
		"highlow HLH":  "HLH|high low high|ハイ&ロー HLH|ハイロー HLH",
		"slash 7":      "スラッシュ 7",
		"shuffle":      "シャッフル",
		"change 0 low": "チェンジ 0 ロー|change 0 L",
	} {
		for form := range strings.SplitSeq(forms, "|") {
			var got Calculator
			if err := got.UnmarshalText([]byte(form)); err != nil || got.String() != "digits 3\n"+want+"\n" {
				t.Errorf("%q opens as %q, %v", form, got, err)
			}
		}
	}
}
