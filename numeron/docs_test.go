package numeron_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	. "github.com/asobi/asobi/numeron"
)

// TestDocumentedForms reads each form in the tables of docs/clues.md.
func TestDocumentedForms(t *testing.T) {
	section, tried := "", map[string]int{}
	for line := range strings.Lines(string(must(os.ReadFile("docs/clues.md")))) {
		if title, ok := strings.CutPrefix(line, "## "); ok {
			section = strings.Fields(title)[0]
		}
		cells := strings.Split(line, "|")
		if len(cells) != 4 {
			continue
		}
		name, forms := strings.Trim(cells[1], " `"), cells[2]
		if section == "Files" {
			forms = cells[1]
		}
		for _, form := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(forms, -1) {
			clues, err := ParseClues(form[1] + "\n456,0,1")
			ok := err != nil
			switch section {
			case "Calls":
				ok = err == nil && clues[0] == Call{Number: "123", Eat: 1, Bite: 2}
			case "Items":
				ok = err == nil && len(clues) == 2 && strings.HasPrefix(clues[0].String(), strings.ToLower(name))
			case "Moves":
				v := View{MyMove: true, Secret: "123"}
				ok = v.Stage.UnmarshalText([]byte(name)) == nil && errorOf(v.ParseMove(form[1])) == nil
			}
			if tried[section]++; !ok {
				t.Errorf("%s: %q gives %v, %v", section, form[1], clues, err)
			}
		}
	}
	if len(tried) != 4 {
		t.Errorf("found only the tables %v", tried)
	}
}
