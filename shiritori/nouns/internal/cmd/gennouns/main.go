// Gennouns builds the data of package nouns. The same sources give the same files.
//
// It reads Debian's edict, kanjidic, juman-dic and mecab-ipadic under $NOUNS_ROOT, or where they are installed,
// and wordfreq's large_ja.msgpack.gz from $NOUNS_WORDFREQ. It refuses any versions but those in NOTICE,
// since others would bring everyday words that nobody has read.
//
// A term is a spelling with one of its readings. The sources are read in sources.go, the dictionary is made in
// dictionary.go, furigana.go and lookalikes.go, and the everyday list in everyday.go, with the files in review.
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/asobi/asobi/shiritori/nouns/internal/lexicon"
)

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal("gennouns: ", err)
	}
}

func run() error {
	wordfreq := os.Getenv("NOUNS_WORDFREQ")
	if wordfreq == "" {
		return errors.New("set NOUNS_WORDFREQ to the path of wordfreq's large_ja.msgpack.gz")
	}
	s, err := readSources(cmp.Or(os.Getenv("NOUNS_ROOT"), "/"), wordfreq)
	if err != nil {
		return err
	}
	r := readReview()
	entries := dictionary(s, r)
	table := lexicon.Format(entries, lookalikes(s, r, entries))
	words, err := everyday(s, r, lexicon.New(table))
	if err != nil {
		return err
	}
	var list, packed bytes.Buffer
	for _, w := range words {
		fmt.Fprintln(&list, w.name, w.reading)
	}
	zip, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	zip.Write([]byte(table))                                     // a Buffer takes every write
	zip.Close()
	fmt.Printf("%d spellings, %d readings, %d everyday words\n", len(entries), strings.Count(table, "\n")-1, len(words))
	return errors.Join(os.WriteFile("everyday.txt", list.Bytes(), 0o644), os.WriteFile("dictionary.txt.gz", packed.Bytes(), 0o644))
}
