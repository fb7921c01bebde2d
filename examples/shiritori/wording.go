package main

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/asobi/asobi/shiritori"
)

// A text is a format for something that this program says about its own commands and flags. The Language says the rest.
type text struct{ en, ja string }

var (
	greeting = text{"Level: %s. Type a word, or help.", "しりとりをしましょう（強さ：%s）。言葉を入力してください（「ヘルプ」で使い方）。"}
	help     = text{`Type one word at a time.
  ?       list the words that can follow
  hint    suggest a word
  undo    take back your last word
  resign  give up
  quit    leave`, `言葉を1つずつ入力します。
  ？　　　使える言葉の一覧を見る
  ヒント　おすすめの言葉を見る
  待った　自分の言葉を1つ取り消す
  降参　　負けを認める
  終了　　途中でやめる
「ヒ」の番の「ヒント」など、しりとりの言葉になってしまうときは「/ヒント」と入力してください。`}

	anyWord       = text{"Any word", "好きな言葉"}
	wordsLeft     = text{" (%d left)", "（残り%d語）"}
	endsInN       = text{"ends in ン", "「ン」で終わる"}
	andMore       = text{"  and %d more", "  ほか%d語"}
	noneListed    = text{"No word that I know can follow, but you may know one.", "続けられる言葉を思いつきませんが、ほかの言葉も使えます。"}
	undone        = text{`"%s" is taken back.`, "「%s」を取り消しました。"}
	nothingToUndo = text{"You have not played a word yet.", "取り消せる言葉がまだありません。"}
	wordsPlayed   = text{"Words played: %d.", "続いた言葉は%d語でした。"}
	longest       = text{"Words in the longest chain: %d.", "いちばん長いしりとりは%d語です。"}

	linesSkipped   = text{"Words read: %d. Lines skipped: %d.", "%d語を読み込み、%d行を読み飛ばしました。"}
	nameTheColumns = text{
		"Give a header or a number to -name-column and -reading-column.",
		"単語の列は -name-column で、読みの列は -reading-column で、見出しか番号を指定します。",
	}
	noSuchFile      = text{"There is no file %q.", "ファイル %q が見つかりません。"}
	strayArgument   = text{"unexpected argument %q: give a word list with -words", "%q という引数は使えません。単語リストは -words で指定してください。"}
	columnsNeedFile = text{"-name-column and -reading-column need a file: give it with -words", "列を指定するときは、-words でファイルも指定してください。"}
	twoLists        = text{"give -pokemon or -words, and not both", "-pokemon と -words は、どちらか一方だけ指定してください。"}
	notAShare       = text{"%s is %v, and must be from 0 to 1", "%s は0から1までの数にしてください（今は%vです）。"}
	idleWithLongest = text{"-%s does nothing with -longest, which has no CPU", "-longest ではCPUと対戦しないので、-%s は使えません。"}
)

// A voice speaks one language.
type voice struct{ shiritori.Language }

func voiceFor(tag string) (voice, error) {
	base, _, _ := strings.Cut(strings.ReplaceAll(tag, "_", "-"), "-")
	switch {
	case isOneOf(base, "en", "english"):
		return voice{shiritori.English}, nil
	case isOneOf(base, "ja", "jp", "japanese", "日本語"):
		return voice{shiritori.Japanese}, nil
	}
	return voice{}, errors.New("use en or ja")
}

func (v voice) text(t text, facts ...any) string {
	if v.Language == shiritori.Japanese {
		return fmt.Sprintf(t.ja, facts...)
	}
	return fmt.Sprintf(t.en, facts...)
}

// explain returns err as a player is told it.
func (v voice) explain(err error) error {
	if err == nil {
		return nil
	}
	message := v.Message(err)
	if _, ok := errors.AsType[*shiritori.ColumnError](err); ok {
		message += "\n" + v.text(nameTheColumns)
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(e, fs.ErrNotExist) {
		message = v.text(noSuchFile, e.Path)
	}
	return errors.New(message)
}
