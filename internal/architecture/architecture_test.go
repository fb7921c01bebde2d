// Package architecture_test holds the import rules that the compiler does not.
// It already keeps each game's engines from the other games and from the examples.
package architecture_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const module = "github.com/asobi/asobi/"

var games = []string{"meowdoku", "numeron", "shiritori"}

// A graph gives each of the module's packages, by folder, what it imports outside its tests.
// The module's own packages start with "./".
type graph map[string][]string

func readGraph(t *testing.T) graph {
	t.Helper()
	g, root := graph{}, os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			from := "./" + path.Dir(name)
			g[from] = append(g[from], strings.Replace(strings.Trim(spec.Path.Value, `"`), module, "./", 1))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// reach returns what a package imports, directly or through the module's other packages.
func (g graph) reach(from string) []string {
	all := slices.Clone(g[from])
	for _, next := range g[from] {
		all = append(all, g.reach(next)...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func under(pkg string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return pkg == root || strings.HasPrefix(pkg, root+"/") })
}

func TestImportRules(t *testing.T) {
	public := []string{"./meowdoku", "./numeron", "./shiritori"}
	engines := []string{"./internal", "./meowdoku/internal", "./numeron/internal", "./shiritori/internal"}
	isPublic := func(pkg string) bool { return slices.Contains(public, pkg) }
	among := func(roots ...string) func(string) bool { return func(pkg string) bool { return under(pkg, roots...) } }
	only := func(name string) func(string) bool { return func(pkg string) bool { return pkg == name } }
	isTool := func(pkg string) bool { return strings.Contains(pkg, "/internal/cmd/") }
	g := readGraph(t)
	for _, rule := range []struct {
		name     string
		from     func(pkg string) bool
		indirect bool
		forbids  func(pkg string) bool
	}{
		{"no game imports another", isPublic, true, isPublic},
		{"no engine imports a game", func(pkg string) bool { return under(pkg, engines...) && !isTool(pkg) }, true, isPublic},
		{"numeron links no image or text tables", only("./numeron"), true, among("image", "golang.org", "github.com")},
		{"shiritori links no image code, and no dictionary", only("./shiritori"), true, among("image", "golang.org/x/image", "./shiritori/nouns")},
		{"the dictionary reaches no other game", only("./shiritori/nouns"), true, among("./meowdoku", "./numeron", "image", "os", "time", "net", "log")},
		{"the games use no files, clock, network or logs", isPublic, true, among("os", "time", "net", "log", "crypto/rand")},
		{"the examples use the public API only", among("./examples"), false, among("./internal")},
		{"no cgo, and no other dependency", among("."), false, func(pkg string) bool {
			host, _, _ := strings.Cut(pkg, "/")
			return pkg == "C" || strings.Contains(host, ".") && !under(pkg, ".", "golang.org/x/image", "golang.org/x/text", "github.com/bep/imagemeta")
		}},
	} {
		checked := 0
		for pkg, imports := range g {
			if !rule.from(pkg) {
				continue
			}
			if checked++; rule.indirect {
				imports = g.reach(pkg)
			}
			if i := slices.IndexFunc(imports, rule.forbids); i >= 0 {
				t.Errorf("%s: %s imports %s", rule.name, pkg, imports[i])
			}
		}
		if checked == 0 {
			t.Errorf("%s: the rule matches no package", rule.name)
		}
	}
}

func TestEachGameHasItsManual(t *testing.T) {
	var missing []string
	for _, game := range games {
		for _, name := range []string{"doc.go", "example_test.go", "README.md"} {
			if _, err := os.Stat(path.Join("../..", game, name)); err != nil {
				missing = append(missing, path.Join(game, name))
			}
		}
	}
	if diff := cmp.Diff([]string(nil), missing); diff != "" {
		t.Errorf("missing files (-want +got):\n%s", diff)
	}
}

// What a newcomer pastes must work, so it is the code of an Example.
func TestEachReadmeOpensWithAnExample(t *testing.T) {
	words := func(code []byte) string { return strings.Join(strings.Fields(string(code)), " ") }
	root, snippet := os.DirFS("../.."), regexp.MustCompile("(?s)```go\\s(.*?)```")
	for _, page := range []struct {
		folder, examples string
		snippets         int
	}{
		{".", "examples/tour", len(games)},
		{"meowdoku", "meowdoku", 1},
		{"numeron", "numeron", 1},
		{"shiritori", "shiritori", 1},
		{"shiritori/nouns", "shiritori/nouns", 1},
	} {
		var examples []byte
		names, _ := fs.Glob(root, path.Join(page.examples, "example*_test.go"))
		for _, name := range names {
			code, _ := fs.ReadFile(root, name)
			examples = append(examples, code...)
		}
		readme, err := fs.ReadFile(root, path.Join(page.folder, "README.md"))
		found := snippet.FindAllSubmatch(readme, page.snippets)
		if len(found) != page.snippets {
			t.Errorf("%s: the README has %d snippets: %v", page.folder, len(found), err)
		}
		for _, match := range found {
			if !strings.Contains(words(examples), words(match[1])) {
				t.Errorf("%s: no Example has this code:\n%s", page.folder, match[1])
			}
		}
	}
}
