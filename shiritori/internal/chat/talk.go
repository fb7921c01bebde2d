package chat

import (
	"regexp"
	"strings"
	"sync"
)

// trust is what it takes to believe that some letters are talk, and not part of a word.
type trust uint8

const (
	alone    trust = iota + 1 // they are a whole part
	setOff                    // that, or the script changes where they meet the word
	listed                    // that, or what is left is in the list: a dictionary has some rare noun for many a verb's stem
	lookedUp                  // that, or what is left is any known word
	certain                   // nothing: they could hardly be part of one
)

const (
	dashes = `\p{Pd}~～∼−─━`
	drawl  = `[ーｰっぁぃぅぇぉ` + dashes + `]*`
)

// table is all the talk that is known. In it, ー stands for any dash.
var table = []struct {
	trust             trust
	openings, endings string
}{
	{certain,
		`(?:それ|そん|ん)?じゃ[あぁ]|それでは|それなら|だったら|そしたら|えー?っと|えーと|ええっ?と|うーんと?|(?:次|つぎ|答え|こたえ|私|わたし|僕|ぼく|最初|さいしょ|今度|こんど|まず)は|っ`,
		`でー?す(?:よね|[ねよか])?|だよね?|だっけ|でございます|にしまー?す|にしよう(?:かな)?|でどうだ|(?:で|は|とか|なんて)どう(?:ですか|かな|でしょう)?|` +
			`でいいですか|で(?:お願い|おねがい)します|っ|ﾜﾗ|orz|[WＷ]{2,}`},
	{lookedUp,
		`では|それじゃ|じゃー|んー|うーん|あのね|(?:俺|おれ|オレ|ボク|あたし|正解)は|やっぱり|とりあえず`,
		`かなあ?|かも(?:しれない)?|かしら|だ[ねぞぜなわ]|だよ[おなん]|だから|だもん|だろう?|だと(?:思|おも)う|なの(?:だ|です)|でした|でしょう?|` +
			`にするよ?|でいいや?|でい(?:く|こう|きます)|(?:って|は)あり|とか|じゃん|やで|っす|[wｗ]+|笑+`},
	{listed, ``, `[だでね]`},
	{setOff, `じゃ|なら|ノシ?|ﾉｼ?|つ|m`, `よ|なら|デス|ノシ?|ﾉｼ?|[ミﾐヘmΣε٩]`},
	{alone,
		`あ|え|ん|お|か|は|はー?い|うん|あの|ええ|よー?し|次|つぎ|答え|こたえ|やっぱ|どう(?:だ|ぞ|かな)?|んーと|いくよ|せーの|わかった|よろしく|(?i:ok)|草|[ミﾐ]?彡[wｗ]*|` +
			`なん[でだ]|おっす|うっす|またね|じゃあね|ごめんね|いいね|そう(?:だ[ねよ]?|ですね?|か[なも])|い?やだ|いやです`, ``},
}

// A pattern matches one row of the table at the start of a text, at its end, and as all of it.
type pattern struct {
	trust                  trust
	opening, ending, whole *regexp.Regexp
}

var patterns = sync.OnceValue(func() (all []pattern) {
	const nothing = `[^\s\S]`
	for _, row := range table {
		either := func(entries string) string {
			if entries == "" {
				return nothing
			}
			return `(?:` + strings.ReplaceAll(entries, "ー", `(?:[ー`+dashes+`]+)`) + `)`
		}
		opening, ending := either(row.openings), either(row.endings)
		all = append(all, pattern{
			row.trust,
			regexp.MustCompile(`^` + opening + `[ー` + dashes + `]*`),
			regexp.MustCompile(ending + `(` + drawl + `)$`),
			regexp.MustCompile(`^(?:` + opening + `|` + ending + `)` + drawl + `$`),
		})
	}
	return all
})

// arms matches a part that, after a bracket, is only the arm of a face.
var arms = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:ノシ?|ﾉｼ?|[つっゞ])[wｗ]*$`) })

// talkOf returns how surely all of text is talk, or 0 if the table lacks it.
func talkOf(text string) trust {
	for _, p := range patterns() {
		if p.whole.MatchString(text) {
			return p.trust
		}
	}
	return 0
}
