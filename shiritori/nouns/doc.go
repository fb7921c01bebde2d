// Package nouns holds Japanese nouns, for shiritori with any word.
//
// [NewGame] gives an ordinary [shiritori.Game]. A person may say any noun of the [Dictionary], in kanji, kana
// or a mix. The CPU, its hints and its suggestions keep to the [Everyday] words, which suit a primary school.
//
// The data is built from EDICT and KANJIDIC (Electronic Dictionary Research and Development Group), JUMAN, IPADIC
// and wordfreq, and is under CC BY-SA 4.0. A program that ships it must credit them: see the NOTICE file.
package nouns
