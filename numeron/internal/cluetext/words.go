package cluetext

import (
	"strings"

	"github.com/asobi/asobi/internal/typed"
)

// The kinds of token, as they stand in a shape.
const (
	number, ordinal, unknown, question   = '#', 'o', 'w', '?'
	eat, bite, either                    = 'e', 'i', 'b' // B is a bite or a blow beside E, and a bull beside C
	high, low, yes, no, pass, resign     = 'h', 'l', 'y', 'n', 'p', 'x'
	digits, cards, repeats, leadingZero  = 'd', 'a', 's', 'z'
	guess, turn, counter, result, player = 'g', 't', 'k', 'r', 'P' // a counter follows a turn's number
	small, chatter                       = 0, 'c'                  // a small word says nothing anywhere, and chatter nothing in a chat

	countNames = "eib"
	items      = "DTHSUC" // in the order of their bits
)

// vocabulary lists the words of each kind, as [fold] writes them. An underscore is a space.
var vocabulary = map[byte]string{
	eat:      "e h a s eat eats hit hits bull bulls black blacks strike strikes exact イート ヒット ブル 黒 ストライク 스트라이크",
	bite:     "c w bite bites blow blows cow cows white whites ball balls misplaced near partial バイト ブロー ブロウ カウ 白 ボール 볼",
	either:   "b",
	question: "?",
	'D':      "double ダブル",
	'T':      "target ターゲット",
	'H':      "highlow high&low high-low high_&_low high_and_low ハイロー ハイ&ロー ハイアンドロー",
	'S':      "slash スラッシュ",
	'U':      "shuffle shuffled シャッフル",
	'C':      "change changed チェンジ",
	high:     "high ハイ",
	low:      "low l ロー",
	yes:      "yes allowed true アリ 有リ アリマス 可",
	no:       "no none not non without false ナシ 無シ ナイ 無イ アリマセン ハズレ 不可 禁止 以外",
	pass:     "pass skip パス スキップ ソノママ 使ワナイ ツカワナイ 使イマセン ツカイマセン",
	resign:   "resign i_resign give_up i_give_up 降参 コウサン 投了 ギブアップ 参リマシタ マイリマシタ",

	digits:      "digit digits 桁 ケタ",
	cards:       "cards",
	repeats:     "repeat repeats repeated repeating duplicate duplicates 重複",
	leadingZero: "leading_zero leading_zeros leading_zeroes leading_0 leading_0s 先頭0 先頭ノ0 先頭ハ0 先頭ニ0",

	guess:   "call calls guess guesses guessed number input try attempt コール 予想 推測 予測 入力 数字 ナンバー 猜測 猜测",
	turn:    "turn round move step trial tries attempts chance left remaining next last final q 第 回数 残リ 試行 ラウンド",
	counter: "回目 手目 回 手 ターン目 ターン 巡目 投目 度目 次 回合 轮 輪 局 번째 회",
	result:  "result score answer response feedback hint clue 結果 判定 答エ 返答 ヒント 结果",
	player:  "player name who user you me cpu com computer opponent プレイヤー プレーヤー 名前 手番 アナタ 自分 私 相手 玩家",

	small: "(s) 's card カード and is was the to at on use uses used found count peg pegs item 数 個 アイテム 左カラ " +
		"ハ ガ ノ ヲ ニ デ デス デシタ スル シマス シタ シマシタ サレタ 使ウ ツカウ 使イマス ツカイマス 使ッタ 使イマシタ 使用",
	chatter: "i i'll let how about maybe then ok okay please pls go with it lol ジャア ジャー ジャ ソレジャ ソレデハ ツギ ヨシ エット エート " +
		"ウーン トリアエズ カナ カナア カモ デスカ デショウ ダ ヨ ネ ドウ ドウカナ ドウデスカ オ願イ オネガイ クダサイ 下サイ イク 行ク イキマス 行キマス 勝負 笑 草 ッ ァ",
}

const longestWord = 21 // in bytes

var kindOf = func() map[string]byte {
	kinds := map[string]byte{}
	for kind, words := range vocabulary {
		for word := range strings.FieldsSeq(words) {
			kinds[strings.ReplaceAll(word, "_", " ")] = kind
		}
	}
	return kinds
}()

// wideKana holds the full-width forms of ｡ to ﾝ.
var wideKana = []rune("。「」、・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン")

// tidy gives each character its usual width, and joins a voicing mark to its kana.
func tidy(line string) string {
	var out []rune
	for _, r := range typed.Narrow(line) {
		last := len(out) - 1
		afterKana := last >= 0 && ('カ' <= out[last] && out[last] <= 'ホ' || 'か' <= out[last] && out[last] <= 'ほ')
		switch {
		case '｡' <= r && r <= 'ﾝ':
			out = append(out, wideKana[r-'｡'])
		case afterKana && (r == 'ﾞ' || r == '\u3099'): // Unicode puts バ and パ straight after ハ
			out[last]++
		case afterKana && (r == 'ﾟ' || r == '\u309a'):
			out[last] += 2
		case r != '\ufeff':
			out = append(out, r)
		}
	}
	return string(out)
}
