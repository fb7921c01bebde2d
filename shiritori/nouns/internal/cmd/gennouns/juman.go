package main

import (
	"regexp"
	"strings"

	"github.com/asobi/asobi/shiritori/internal/kana"
	"github.com/asobi/asobi/shiritori/internal/spelling"
)

// A jumanEntry is a common noun or a place in JUMAN, such as:
//
//	(名詞 (普通名詞 ((読み りんご)(見出し語 林檎 リンゴ りんご)(意味情報 "代表表記:林檎/りんご カテゴリ:植物;人工物-食べ物"))))
type jumanEntry struct {
	term               // by its representative spelling
	spellings []string // without the unusual ones, which JUMAN puts in brackets
	place     bool
	category  string // the first
	domain    string // the first
}

var (
	jumanLine    = regexp.MustCompile(`^\(名詞 \((普通名詞|サ変名詞|時相名詞|地名) \(\(読み ([^)]+)\)\(見出し語 (.*)\)\(意味情報 "(.*)"`)
	jumanUnusual = regexp.MustCompile(`\(.*?\)`)
	jumanFact    = regexp.MustCompile(`(代表表記|カテゴリ|ドメイン):([^/; ]+)`)
)

func parseJUMAN(text string) (entries []jumanEntry) {
	for line := range strings.Lines(text) {
		m := jumanLine.FindStringSubmatch(line)
		if m == nil {
			continue
		}
		facts := map[string]string{}
		for _, fact := range jumanFact.FindAllStringSubmatch(m[4], -1) {
			facts[fact[1]] = fact[2]
		}
		e := jumanEntry{
			term:      term{facts["代表表記"], kana.Fold(m[2])},
			spellings: strings.Fields(jumanUnusual.ReplaceAllString(m[3], "")),
			place:     m[1] == "地名",
			category:  facts["カテゴリ"],
			domain:    facts["ドメイン"],
		}
		if e.name != "" && spelling.IsReading(e.reading) {
			entries = append(entries, e)
		}
	}
	return entries
}
