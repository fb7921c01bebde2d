package shiritori_test

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/japanese"

	"github.com/asobi/asobi/shiritori"
)

func ExampleReadWords() {
	const file = `Animals for the party
No,名前,よみ,メモ
1,狸,たぬき,"round, brown"
2,キリン,,
`
	fmt.Println(shiritori.ReadWords(strings.NewReader(file)))

	_, err := shiritori.ReadWords(strings.NewReader("たぬき\n狐\n"))
	fmt.Println(err)
	// Output:
	// [{狸 たぬき} {キリン }] <nil>
	// shiritori: line 2: "狐" cannot be read: "狐" is not kana, so give a reading in kana
}

// Where a file's columns are in doubt, the error lists them.
func ExampleWordFile() {
	const file = `都道府県,駅名,読み
奈良県,王寺,おうじ
三重県,鳥羽,toba
大阪府,梅田,うめだ（はんきゅう）
`
	_, _, err := shiritori.WordFile{}.Read(strings.NewReader(file))
	fmt.Println(shiritori.Japanese.Message(err))

	words, skipped, err := shiritori.WordFile{Name: "駅名", Reading: "読み"}.Read(strings.NewReader(file))
	fmt.Println(words, err)
	for _, line := range skipped {
		fmt.Println(shiritori.Japanese.Message(line))
	}
	// Output:
	// どの列が単語でどの列が読みか分からないので、1列目「都道府県」、2列目「駅名」、3列目「読み」の中から指定してください。
	// [{王寺 おうじ} {梅田 うめだ}] <nil>
	// 3行目：「toba」の「t」が読めないので、かなで読みを付けてください。
}

// Excel in Japan saves plain "CSV" as Shift_JIS. Decode it with golang.org/x/text/encoding/japanese.
func ExampleReadWords_shiftJIS() {
	const file = "\x92\x4b,\x82\xbd\x82\xca\x82\xab\r\n"
	_, err := shiritori.ReadWords(strings.NewReader(file))
	fmt.Println(errors.Is(err, shiritori.ErrNotUTF8))

	fmt.Println(shiritori.ReadWords(japanese.ShiftJIS.NewDecoder().Reader(strings.NewReader(file))))
	// Output:
	// true
	// [{狸 たぬき}] <nil>
}
