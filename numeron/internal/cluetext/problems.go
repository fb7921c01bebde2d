package cluetext

import "github.com/asobi/asobi/internal/phrase"

// Why a line cannot be read. Each says how to write it.
var (
	notUTF8       = phrase.Text{En: "the text is not UTF-8: save it as UTF-8", Ja: "文字コードが違います。UTF-8で保存し直してください"}
	notAClue      = phrase.Text{En: `write a clue, such as "123 0E1B" or "slash 7", or start a remark with #`, Ja: "手がかりは「123 0E1B」や「スラッシュ 7」のように書き、メモは#で始めてください"}
	badCall       = phrase.Text{En: `write one call of 3 to 5 digits, with any leading 0, and then its answer, such as "123 0E1B", or start a remark with #`, Ja: "「123 0E1B」のように、3〜5桁のコール（先頭の0も省かずに）を1つと、その答えを書いてください。メモなら#で始めてください"}
	twoMoves      = phrase.Text{En: "give the call and the item a line each", Ja: "コールとアイテムは、行を分けて書いてください"}
	turnOrDigit   = phrase.Text{En: `the first digit may be a turn's number: write the call's digits together, or state the length, as "4 digits"`, Ja: "最初の数字は、何回目かの番号かもしれません。コールの数字を続けて書くか、先頭に「4桁」のように桁数を書いてください"}
	loneB         = phrase.Text{En: `a lone B may mean bites or bulls: give both counts, such as "0E1B"`, Ja: "Bだけではバイトかブルか分かりません。「0E1B」のように両方の数を書いてください"}
	unnamedCounts = phrase.Text{En: `the answer is not clear: give both counts with their names, such as "0E1B"`, Ja: "答えがはっきりしません。「0E1B」のように、イートとバイトを両方書いてください"}
	unknownOrder  = phrase.Text{En: `it is not clear which count is Eat: write "0E1B", or name the columns "call,eat,bite" and fill in each`, Ja: "どちらの数がイートか分かりません。「0E1B」のように書くか、列の名前を「コール,EAT,BITE」にして、すべての欄を埋めてください"}
	barePosition  = phrase.Text{En: `the position could count from 0 or from 1: write it as "2nd"`, Ja: "位置を0から数えるのか1から数えるのか分かりません。「2枚目」のように書いてください"}
	badRule       = phrase.Text{En: `write a rule as "digits 4" (3, 4 or 5), "cards 123456" (each once), "no leading zero" or "repeats", or start a remark with #`, Ja: "ルールは「4桁」（3〜5桁）、「cards 123456」、「先頭0なし」、「重複あり」のように書き、メモは#で始めてください"}
	lateRule      = phrase.Text{En: "the rules come before the clues", Ja: "桁数などのルールは、手がかりより前に書いてください"}
	otherRules    = phrase.Text{En: "the game, or an earlier line, has other rules", Ja: "このゲームのルールや、前の行に書かれたルールと食い違っています"}
	twoPlayers    = phrase.Text{En: "the notes hold the moves of both {one} and {other}, which are two games: keep one player's", Ja: "{one}と{other}の手が混ざっています。どちらか一方の手だけにしてください"}
	ownItem       = phrase.Text{En: "a player's own Shuffle, Change or Double tells nothing of the other's secret: leave it out", Ja: "自分が使ったシャッフル、チェンジ、ダブルは、相手のナンバーの手がかりにならないので、書かないでください"}
	noName        = phrase.Text{En: "a player with no name", Ja: "名前のない人"}

	itemForms = map[byte]phrase.Text{
		'D': {En: `write the card and its digit, such as "double 2nd 7"`, Ja: "「ダブル 2枚目 7」のように、位置と数字を書いてください"},
		'T': {En: `write the digit and its card, such as "target 7 2nd" or "target 7 no"`, Ja: "「ターゲット 7 2枚目」か「ターゲット 7 なし」のように書いてください"},
		'H': {En: `write H or L for each card, such as "highlow HLH"`, Ja: "「ハイロー HLH」のように、カードごとにHかLを書いてください"},
		'S': {En: `write the largest digit minus the smallest, such as "slash 7"`, Ja: "「スラッシュ 7」のように、最大の数字と最小の数字の差を書いてください"},
		'U': {En: `write "shuffle" alone if it was used, and otherwise leave it out`, Ja: "使われたときだけ、ほかの言葉を付けずに「シャッフル」と書いてください"},
		'C': {En: `write the card and its half, such as "change 1st low"`, Ja: "「チェンジ 1枚目 ロー」のように、位置と、ハイかローかを書いてください"},
	}
)
