package coach

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"slices"
	"testing"
)

func TestEachTextHasEveryLanguageAndTheSameFacts(t *testing.T) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "words.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	texts := 0
	for node := range ast.Preorder(file) {
		literal, ok := node.(*ast.CompositeLit)
		if !ok {
			continue
		}
		var formats []string
		for _, element := range literal.Elts {
			if keyed, ok := element.(*ast.KeyValueExpr); ok {
				element = keyed.Value
			}
			if format, ok := element.(*ast.BasicLit); ok {
				formats = append(formats, format.Value)
			}
		}
		if formats == nil { // a table of texts
			continue
		}
		texts++
		facts := func(format string) []string { return regexp.MustCompile(`%.`).FindAllString(format, -1) }
		if len(formats) != 2 || slices.Contains(formats, `""`) || !slices.Equal(facts(formats[0]), facts(formats[1])) {
			t.Errorf("%s: %s", files.Position(literal.Pos()), formats)
		}
	}
	if texts < len(labels) {
		t.Errorf("found only %d texts", texts)
	}
}

func TestEachWordThatThePageNamesExists(t *testing.T) {
	page, err := os.ReadFile("../../page/index.html")
	if err != nil {
		t.Fatal(err)
	}
	words := new(Coach).words()
	for _, match := range regexp.MustCompile(`data-(?:word|label)="(\w+)"`).FindAllStringSubmatch(string(page), -1) {
		if words[match[1]] == "" {
			t.Errorf("there is no word %s", match[1])
		}
	}
}
