package phrase

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func languageFields() (names []string) {
	for _, f := range reflect.VisibleFields(reflect.TypeFor[Text]()) {
		names = append(names, f.Name)
	}
	return names
}

var slotPattern = regexp.MustCompile(`\{(\w+)\}`)

// faultsOf returns what is wrong with a composite literal, and whether it is an entry at all.
// Every language must be there, and say the same facts. Only a separator may be empty in one.
func faultsOf(literal *ast.CompositeLit) (faults []string, isEntry bool) {
	texts := map[string]string{}
	for _, element := range literal.Elts {
		pair, ok := element.(*ast.KeyValueExpr)
		if !ok {
			continue
		}
		if key, ok := pair.Key.(*ast.Ident); ok && slices.Contains(languageFields(), key.Name) {
			texts[key.Name] = ""
			ast.Inspect(pair.Value, func(n ast.Node) bool {
				switch n := n.(type) {
				case *ast.BasicLit:
					part, _ := strconv.Unquote(n.Value)
					texts[key.Name] += part
				case *ast.Ident:
					texts[key.Name] += n.Name
				}
				return true
			})
		}
	}
	if len(texts) == 0 {
		return nil, false
	}
	facts := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(slotPattern.FindAllString(text, -1))))
	}
	english := texts[languageFields()[English]]
	for _, language := range languageFields() {
		if text, given := texts[language]; !given || text == "" && strings.TrimSpace(english) != "" {
			faults = append(faults, "lacks "+language)
		} else if !slices.Equal(facts(text), facts(english)) {
			faults = append(faults, language+" has other facts")
		}
	}
	return faults, true
}

func TestEveryEntryOfTheModuleHasEveryLanguage(t *testing.T) {
	if len(languageFields()) != len(languages) {
		t.Fatalf("Text has the fields %v for %d languages", languageFields(), len(languages))
	}
	entries, files := 0, token.NewFileSet()
	err := filepath.WalkDir("../..", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == "node_modules" || entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		if filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(files, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.CompositeLit); ok {
				faults, isEntry := faultsOf(literal)
				if isEntry {
					entries++
				}
				for _, fault := range faults {
					t.Errorf("%s: %s", files.Position(literal.Pos()), fault)
				}
			}
		}
		return nil
	})
	if err != nil || entries == 0 {
		t.Fatalf("found %d entries: %v", entries, err)
	}
}

func TestFaultyEntriesAreFound(t *testing.T) {
	for _, test := range []struct {
		source string
		want   []string
	}{
		{`Text{En: "{n} {n|cat|cats}", Ja: "{n}匹"}`, nil},
		{`Text{En: " ", Ja: ""}`, nil},
		{`Text{En: "a cat"}`, []string{"lacks Ja"}},
		{`Text{En: "a cat", Ja: ""}`, []string{"lacks Ja"}},
		{`Text{Ja: "ねこ"}`, []string{"lacks En"}},
		{`Text{En: "{n} cats", Ja: "{m}" + "匹"}`, []string{"Ja has other facts"}},
	} {
		literal, err := parser.ParseExpr(test.source)
		if err != nil {
			t.Fatal(err)
		}
		got, _ := faultsOf(literal.(*ast.CompositeLit))
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.source, diff)
		}
	}
}
