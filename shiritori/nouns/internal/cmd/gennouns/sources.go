package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/japanese"
)

// A term is a spelling and one of its readings. The reading is in katakana.
type term struct{ name, reading string }

type sources struct {
	edict     []edictEntry
	notNouns  []edictEntry
	juman     []jumanEntry
	ipadic    map[term]int
	kanji     map[rune]kanji
	frequency map[string]int
}

func readSources(root, wordfreq string) (sources, error) {
	var errs []error
	read := func(path, version, sum string, decode func([]byte) ([]byte, error)) string {
		data, err := os.ReadFile(path)
		if err == nil && fmt.Sprintf("%.8x", sha256.Sum256(data)) != sum {
			err = fmt.Errorf("%s is not that of %s", path, version)
		}
		if err == nil && decode != nil {
			data, err = decode(data)
		}
		errs = append(errs, err)
		return string(data)
	}
	share, eucJP := filepath.Join(root, "usr/share"), japanese.EUCJP.NewDecoder().Bytes
	edict := read(share+"/edict/edict", "edict 2021.02.03-1", "59063c08240f096e", eucJP)
	kanjidic := read(share+"/edict/kanjidic", "kanjidic 2022.08.23", "001c09c5384d94d6", eucJP)
	juman := read(share+"/juman/dic/ContentW.dic", "juman-dic 7.0-3.5", "23a99d6cfa9500c9", nil) +
		read(share+"/juman/dic/Noun.koyuu.dic", "juman-dic 7.0-3.5", "08e6fdf68034bd42", nil)
	ipadic := read(share+"/mecab/dic/ipadic/Noun.csv", "mecab-ipadic 2.7.0-20070801+main-3", "2b3079bc7e30bbd0", eucJP) +
		read(share+"/mecab/dic/ipadic/Noun.verbal.csv", "mecab-ipadic 2.7.0-20070801+main-3", "8cef570bf12a83b8", eucJP)
	frequencies := read(wordfreq, "wordfreq 3.1.1", "e6ab743b939c1802", gunzip)
	if err := errors.Join(errs...); err != nil {
		return sources{}, err
	}
	nouns, others := parseEDICT(edict)
	return sources{nouns, others, parseJUMAN(juman), parseIPADIC(ipadic), parseKanjidic(kanjidic), parseWordfreq(frequencies)}, nil
}

func gunzip(data []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
