package main

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/asobi/asobi/shiritori"
)

// A wording is what this program says about its own commands and flags. The Language says the rest.
type wording struct {
	shiritori.Language
	oneWord, words string

	greeting, help                          string
	anyWord, anyListed, nextListed          string
	endsInN, noneListed, suggestion, noHint string
	undone, nothingToUndo                   string
	givesUp, youWin, cpuWins, longest       string

	skipped, nameTheColumns, noSuchFile                        string
	strayArgument, columnsNeedFile, notAShare, idleWithLongest string
}

var english = wording{
	Language: shiritori.English, oneWord: "1 word", words: "%d words",

	greeting: "Type a word, or help.",
	help: `Type a word in kana. Give kanji their reading, as in 林檎(りんご), unless the word is in the list.
  ?       list the words that can follow
  hint    suggest a word
  undo    take back your last word
  resign  give up
  quit    leave`,
	anyWord: "Any word", anyListed: "Any of %s", nextListed: "%s (%s)",
	endsInN:       "ends in ン",
	noneListed:    "No word in the list can follow, but you may play any other.",
	suggestion:    `How about "%s"?`,
	noHint:        "The list has no safe word to suggest.",
	undone:        `"%s" is taken back.`,
	nothingToUndo: "You have not played a word yet.",
	youWin:        "You win after %s.",
	cpuWins:       "The CPU wins after %s.",
	longest:       "The longest chain has %s.",

	skipped:         "Read %s. Lines skipped: %d.",
	nameTheColumns:  "Give a header or a number to -name-column and -reading-column.",
	noSuchFile:      "There is no file %q.",
	strayArgument:   "unexpected argument %q: give a word list with -words",
	columnsNeedFile: "-name-column and -reading-column need a file: give it with -words",
	notAShare:       "%s is %v, and must be from 0 to 1",
	idleWithLongest: "-%s does nothing with -longest, which has no CPU",
}

var japanese = wording{
	Language: shiritori.Japanese, oneWord: "1語", words: "%d語",

	greeting: "しりとりをしましょう。言葉を入力してください（「ヘルプ」で使い方）。",
	help: `言葉はかなで入力します。リストにない漢字の言葉には「林檎(りんご)」のように読みを添えてください。
  ？　　　使える言葉の一覧を見る
  ヒント　おすすめの言葉を見る
  待った　自分の言葉を1つ取り消す
  降参　　負けを認める
  終了　　途中でやめる
「ヒ」の番の「ヒント」など、しりとりの言葉になってしまうときは「/ヒント」と入力してください。`,
	anyWord: "好きな言葉", anyListed: "好きな言葉（全%s）", nextListed: "%s（残り%s）",
	endsInN:       "「ン」で終わる",
	noneListed:    "リストには続けられる言葉がありませんが、ほかの言葉も使えます。",
	suggestion:    "「%s」はどうでしょう。",
	noHint:        "リストにはおすすめできる言葉がありません。",
	undone:        "「%s」を取り消しました。",
	nothingToUndo: "取り消せる言葉がまだありません。",
	givesUp:       "CPU: ",
	youWin:        "あなたの勝ちです！（%s）",
	cpuWins:       "CPUの勝ちです。（%s）",
	longest:       "いちばん長いしりとりは%sです。",

	skipped:         "%sを読み込み、%d行を読み飛ばしました。",
	nameTheColumns:  "単語の列は -name-column で、読みの列は -reading-column で、見出しか番号を指定します。",
	noSuchFile:      "ファイル %q が見つかりません。",
	strayArgument:   "%q という引数は使えません。単語リストは -words で指定してください。",
	columnsNeedFile: "列を指定するときは、-words でファイルも指定してください。",
	notAShare:       "%s は0から1までの数にしてください（今は%vです）。",
	idleWithLongest: "-longest ではCPUと対戦しないので、-%s は使えません。",
}

func wordingFor(tag string) (*wording, error) {
	base, _, _ := strings.Cut(strings.ReplaceAll(tag, "_", "-"), "-")
	switch {
	case isOneOf(base, []string{"en", "english"}):
		return &english, nil
	case isOneOf(base, []string{"ja", "jp", "japanese", "日本語"}):
		return &japanese, nil
	}
	return nil, errors.New("use en or ja")
}

func (w *wording) count(words int) string {
	if words == 1 {
		return w.oneWord
	}
	return fmt.Sprintf(w.words, words)
}

// explain returns err as a player is told it.
func (w *wording) explain(err error) error {
	if err == nil {
		return nil
	}
	message := w.Message(err)
	if _, ok := errors.AsType[*shiritori.ColumnError](err); ok {
		message += "\n" + w.nameTheColumns
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(e, fs.ErrNotExist) {
		message = fmt.Sprintf(w.noSuchFile, e.Path)
	}
	return errors.New(message)
}
