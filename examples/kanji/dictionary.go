package main

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/ikawaha/kagome-dict/ipa"
	"github.com/ikawaha/kagome/v2/tokenizer"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/asobi/asobi/shiritori"
)

type dictionary struct {
	tokenizer   *tokenizer.Tokenizer
	commonNouns []shiritori.Word
	readings    map[string][]reading // of each noun
}

type reading struct {
	kana   string
	rarity int
}

// unusual puts a reading after all others: 海 is カイ as a given name, and 山 is サン only in 富士山.
const unusual = 1 << 16

func newDictionary() (*dictionary, error) {
	ipadic, d := ipa.Dict(), &dictionary{readings: map[string][]reading{}}
	japanese, katakana := regexp.MustCompile(`^[\p{Han}ぁ-ゖァ-ヶー]{1,20}$`), regexp.MustCompile(`^[ァ-ヶ][ァ-ヶー]*$`)
	for id, features := range ipadic.Contents {
		pos := ipadic.POSTable.POSs[id] // the features start with these, which Contents leaves out
		name, kana := features[ipa.BaseForm-len(pos)], features[ipa.Reading-len(pos)]
		if ipadic.POSTable.NameList[pos[0]] != "名詞" || !katakana.MatchString(kana) {
			continue
		}
		rarity := int(ipadic.Morphs[id].Weight)
		switch kind := ipadic.POSTable.NameList[pos[1]]; {
		case kind == "一般" && japanese.MatchString(name):
			d.commonNouns = append(d.commonNouns, shiritori.Word{Name: name, Reading: kana})
		case kind == "固有名詞" || kind == "接尾":
			rarity += unusual
		}
		d.readings[name] = append(d.readings[name], reading{kana, rarity})
	}
	var err error
	d.tokenizer, err = tokenizer.New(ipadic, tokenizer.OmitBosEos())
	return d, err
}

// play plays a message by the commonest of its readings that fits: 紅葉 is コウヨウ after コ, and モミジ after モ.
func (d *dictionary) play(game shiritori.Game, message string) (shiritori.Game, error) {
	word := shiritori.ParseWord(message)
	if _, err := shiritori.Head(message); !errors.Is(err, shiritori.ErrUnreadable) { // it is kana, or has its reading
		return game.Play(message)
	}
	readings, err := d.read(word.Name)
	var ended *shiritori.Game // by the commonest reading that fits, if that ends in ン
	for _, r := range readings {
		next, refusal := game.PlayWord(shiritori.Word{Name: word.Name, Reading: r.kana})
		switch {
		case refusal != nil:
			if err == nil || errors.Is(refusal, shiritori.ErrUsed) {
				err = refusal
			}
		case next.Status() != shiritori.Playing:
			ended = cmp.Or(ended, &next)
		case ended == nil:
			return next, nil
		case r.rarity < unusual/2: // nobody should lose by キン who meant カネ
			return game, fmt.Errorf("読み方がいくつかあるので、「%s」のように読みを添えてください。", ja.Word(shiritori.Word{Name: word.Name, Reading: r.kana}))
		}
	}
	if ended != nil {
		return *ended, nil
	}
	return game, err
}

// read returns a noun's readings, commonest first. A compound that the dictionary lacks is read by its parts.
func (d *dictionary) read(name string) ([]reading, error) {
	spelt := width.Widen.String(strings.TrimFunc(norm.NFKC.String(name), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }))
	if readings := d.readings[spelt]; readings != nil {
		return slices.SortedStableFunc(slices.Values(readings), func(a, b reading) int { return cmp.Compare(a.rarity, b.rarity) }), nil
	}
	if bare, laughs := strings.CutSuffix(spelt, "笑"); laughs && bare != "" { // 猫笑, unlike 爆笑, is no word
		return d.read(bare)
	}
	var kana, lastPart string
	for _, token := range d.tokenizer.Tokenize(spelt) {
		sound, ok := token.Reading()
		if !ok {
			sound = token.Surface // which is refused unless it is kana
		}
		kana, lastPart = kana+sound, token.POS()[0]
	}
	if _, err := shiritori.Head(kana); err != nil {
		return []reading{{}}, nil // with no reading, the game asks for one
	}
	if lastPart != "名詞" {
		return nil, fmt.Errorf("「%s」は名詞ではないようです。名詞なら、かなで入力してください。", ja.Word(shiritori.Word{Name: name}))
	}
	return []reading{{kana: kana}}, nil
}
