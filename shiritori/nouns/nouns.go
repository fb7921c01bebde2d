package nouns

import (
	"cmp"
	"compress/gzip"
	_ "embed"
	"encoding/binary"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/asobi/asobi/shiritori"
	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/nouns/internal/lexicon"
)

//go:generate go run ./internal/cmd/gennouns

var (
	//go:embed everyday.txt
	everyday string
	//go:embed dictionary.txt.gz
	packed string
)

// Everyday returns the nouns that a CPU may say, the most familiar first, each as it is usually written.
// None is a slur, an insult, sexual, or about killing, drugs or gambling.
func Everyday() []shiritori.Word {
	fields := strings.Fields(everyday)
	words := make([]shiritori.Word, len(fields)/2)
	for i := range words {
		words[i] = shiritori.Word{Name: fields[2*i], Reading: fields[2*i+1]}
	}
	return words
}

// NewGame returns a game in which a CPU says [Everyday] words, and a person any noun of the [Dictionary].
// Its errors are those of [shiritori.NewGame] for bad rules. One new Game serves any number of matches.
func NewGame(r shiritori.Rules) (shiritori.Game, error) {
	g, err := shiritori.NewGame(Everyday(), r)
	if err != nil {
		return g, err
	}
	return g.WithDictionary(Dictionary()), nil
}

// Dictionary returns every noun that a person may say, for a game on a list of your own.
// The first call unpacks it, and later ones share that.
//
// It finds a noun written in kana, in kanji or in a mix, such as れいぞう庫. Each Word has the text as its Name.
func Dictionary() shiritori.Dictionary { return unpacked() }

type dictionary struct{ lexicon *lexicon.Lexicon }

func (d dictionary) Lookup(text string) (words []shiritori.Word) {
	folded := kana.Fold(text)
	readings := d.lexicon.Readings(folded)
	if len(readings) > 1 && d.lexicon.IsMix(folded) { // of several nouns, the most familiar: 大こん is 大根, and not 大婚
		place := func(reading string) uint { return uint(strings.Index(everyday, " "+reading+"\n")) } // last, if it is not there
		slices.SortStableFunc(readings, func(a, b string) int { return cmp.Compare(place(a), place(b)) })
	}
	for _, reading := range readings {
		words = append(words, shiritori.Word{Name: text, Reading: reading})
	}
	return words
}

var unpacked = sync.OnceValue(unpack)

func unpack() dictionary {
	var table strings.Builder
	table.Grow(int(binary.LittleEndian.Uint32([]byte(packed[len(packed)-4:])))) // a gzip file ends with its text's size
	r, err := gzip.NewReader(strings.NewReader(packed))
	if err == nil {
		_, err = io.Copy(&table, r)
	}
	if err != nil {
		panic("nouns: the embedded dictionary is damaged: " + err.Error())
	}
	return dictionary{lexicon.New(table.String())}
}
