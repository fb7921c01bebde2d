package shiritori

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"
)

// chatGames returns a closed game, one with a dictionary, that one opened, and one that knows no words.
func chatGames() (listed, nouns, opened, wordless Game) {
	listed = must(NewGame(list(`みかん たぬき さかな じゃがいも ノート アンデス ぶた いか いかだ いす アイス クリーム
		アイスクリーム トマト トラ ルビー パン パンダ 林檎=りんご 木=き 灰=はい しりとり リス カナダ ラッパ アリ ラクダ 皿=さら サラダ 楽=らく ソファー`), Rules{}))
	nouns = listed.WithDictionary(glossary(list("田=た 差=さ 餡=あん 股=また 蒙=もう 紅葉=もみじ 爆笑=ばくしょう 消しゴム=けしごむ ゴム=ごむ ラッパー 有田=ありだ 朝臣=あそん ソファ")))
	return listed, nouns, nouns.Open(), Game{}
}

func checkPlays(t *testing.T, g Game, message, reading string) {
	t.Helper()
	if next, err := g.Play(message); err != nil || next.last.word.Reading != reading {
		t.Errorf("in setting %d, Play(%q) played %v, error %v; want %s", g.setting(), message, next.Played(), err, reading)
	}
}

func TestTalkIsDropped(t *testing.T) {
	listed, nouns, opened, wordless := chatGames()
	const (
		anywhere = "%|%です|%でーす！|%ですか？|%だよ～|%だよね|%っ！|%にします|%でどう？|%でお願いします|じゃあ、%|じゃあ%です|じゃあ「%」で|" +
			"えーっと…%|う～ん、%|次は%！|あ、%|はい %|「%」かな？|%、かな|%:apple:|:apple: %|@bot %|@bot_1、%|<@123456> %|<@!12>%<:ok:34>|" +
			"%ですよね|%だっけ？|%にしまーす|%にしようかな|%はどうかな|%とかどう？|%でいいですか|まずは%|最初は%|ええっと、%|いくよー！%|OK、%|" +
			"% @しりとりくん|> ぶた\n%|/play %|% https://example.com/a|%！%！|ヾ(^^)%|ヾ(^^)ノ %|%www|%orz|% lol|**%**|%\u200b"
		byLookup = "%かな？|%かなぁ|%～|%だ！|%で|%ね|%だね|%かも|では%|%にする|じゃあ%かなw|%ぉ|ヾ(^^)ノ%|" +
			"%かなあ|%でした|%だと思う|%でいいや|%でいきます|%ってあり？|オレは%|んー%|とりあえず%"
	)
	for word := range strings.FieldsSeq("みかん たぬき さかな じゃがいも ノート アンデス パンダ いす") {
		for _, g := range []Game{listed, nouns, opened, wordless} {
			forms := anywhere
			if g != wordless {
				forms += "|" + byLookup
			}
			for form := range strings.SplitSeq(forms, "|") {
				checkPlays(t, g, strings.ReplaceAll(form, "%", word), Spelling(word))
			}
		}
	}
}

func TestTheWordThatWasMeant(t *testing.T) {
	listed, nouns, opened, wordless := chatGames()
	after := func(g Game, word string) Game { return must(g.Play(word)) }
	for _, tc := range []struct {
		game          Game
		message, want string
	}{
		{nouns, "いかだ", "イカダ"},
		{nouns, "いかだよ", "イカ"},
		{nouns, "らっぱ～", "ラッパ"},
		{nouns, "らっぱー", "ラッパー"},
		{nouns, "アリだ", "アリ"},
		{nouns, "ありだ", "アリダ"},
		{nouns, "らくだね", "ラクダ"},
		{nouns, "そふぁーっ！", "ソファー"},
		{nouns, "「はい」で", "ハイ"},
		{nouns, "さらだ～", "サラダ"},
		{nouns, "パンだ！", "パン"},
		{nouns, "らっぱ～～", "ラッパ"},
		{nouns, "らっぱーっ", "ラッパー"},
		{nouns, "かなだ！", "カナダ"},
		{nouns, "あんです", "アンデス"},
		{nouns, "るび～～", "ルビー"},
		{nouns, "み～かん", "ミカン"},
		{nouns, "林檎かな", "リンゴ"},
		{nouns, "爆笑w", "バクショウ"},
		{nouns, "じゃあ紅葉(もみじ)です", "モミジ"},
		{nouns, "じゃあ、はい", "ハイ"},
		{nouns, "はい～", "ハイ"},
		{nouns, "うーんとまと", "トマト"},
		{nouns, "みかんデス", "ミカン"},
		{nouns, "あ、いす", "イス"},
		{nouns, "あ い す", "アイス"},
		{nouns, "「き」で", "キ"},
		{nouns, "消し ゴム", "ケシゴム"},
		{nouns, "「た」だから、たぬき", "タヌキ"},
		{nouns, "みかん、おいしい", "ミカン"},
		{opened, "りりぽこです", "リリポコ"},
		{listed.Open(), "イカー", "イカー"},
		{wordless, "た、たぬき", "タヌキ"},
		{wordless, "ピカチュウかな", "ピカチュウ"},
		{wordless, "カプ・コケコ", "カプコケコ"},
		{wordless, "ふしぎだね", "フシギダネ"},
		{wordless, "はい！", "ハイ"},
		{after(wordless, "ぶた"), "ぶた -> たぬき", "タヌキ"},
		{after(nouns, "ぶた"), "ぶた→たぬき", "タヌキ"},
		{pokemonGame(), "いけっ、ピカチュウ！", "ピカチュウ"},
		{pokemonGame(), "じゃあ、タイプ ヌル", "タイプヌル"},
	} {
		checkPlays(t, tc.game, tc.message, tc.want)
	}
}

func TestMessagesThatAreRefused(t *testing.T) {
	listed, nouns, opened, wordless := chatGames()
	for _, tc := range []struct {
		games    []Game
		messages string
		want     error
	}{
		{[]Game{listed, nouns, opened, wordless}, "ぶた -> たぬき|しりとり たぬき|ぶた、たぬき|ぶた(笑)たぬき|ぶた\nたぬき|アイス クリーム|ぶた☆たぬき", ErrSeveralWords},
		{[]Game{opened, wordless}, "みかん、おいしい|ビタミン C", ErrSeveralWords},
		{[]Game{nouns}, "もう わからない", ErrSeveralWords},
		{[]Game{listed, nouns}, "またね|あそんで|りりぽこです|りり ぽこ|ノリス", ErrUnknownWord},
		{[]Game{listed, nouns, opened, wordless}, "@bot|:apple:|(^^)ノ", ErrUnreadable},
	} {
		for message := range strings.SplitSeq(tc.messages, "|") {
			for _, g := range tc.games {
				if next, err := g.Play(message); !errors.Is(err, tc.want) || next != g {
					t.Errorf("in setting %d, Play(%q) played %v, error %v; want %v", g.setting(), message, next.Played(), err, tc.want)
				}
			}
		}
	}
	for _, g := range []Game{listed, nouns, opened, wordless} {
		for message := range strings.FieldsSeq("とまと～ とまとー とまとっ！ とまとぉ トマト〜 とまとです") {
			if _, err := must(g.Play("トマト")).Play(message); !errors.Is(err, ErrUsed) {
				t.Errorf("in setting %d, %s after トマト gives %v", g.setting(), message, err)
			}
		}
	}
}

func TestANameMatchesInAnyNormalForm(t *testing.T) {
	forms := []norm.Form{norm.NFC, norm.NFD, norm.NFKC, norm.NFKD}
	for name := range strings.FieldsSeq("Pokémon ドラクエⅢ ㌔ 神\ufa19 한글 ポケモン™ ｶﾞｽ釜 Å") {
		for _, listedAs := range forms {
			g := must(NewGame([]Word{{listedAs.String(name), "なまえ"}}, Rules{}))
			for _, typedAs := range forms {
				if listedAs < norm.NFKC || typedAs >= norm.NFKC || !strings.Contains(name, "™") { // a list that says TM does not know the sign
					checkPlays(t, g, typedAs.String(name), "ナマエ")
				}
			}
		}
	}
}

func TestSuggestions(t *testing.T) {
	_, nouns, _, _ := chatGames()
	for _, tc := range []struct {
		game        Game
		typed, want string
	}{
		{pokemonGame(), "ピカチュー", "ピカチュウ"},
		{pokemonGame(), "じゃあミューツーです", "ミュウツー"},
		{pokemonGame(), "カイリュウ", "カイリュー"},
		{pokemonGame(), "ふしぎたね", "フシギダネ"},
		{pokemonGame(), "ニドラン", "ニドラン♀ ニドラン♂"},
		{pokemonGame(), "リザードソ", "リザード リザードン"},
		{pokemonGame(), "ゼニメガ", "ゼニガメ"},
		{must(NewGame(list("橋=はし 箸=はし"), Rules{})), "ばし", "橋"},
		{pokemonGame(), "ヒトゲ", ""},
		{pokemonGame(), "りりぽこ", ""},
		{must(pokemonGame().StartAt("ア")), "ピカチュー", ""},
		{must(must(pokemonGame().Play("ルチャブル")).Play("ルージュラ")), "ラプラズ", "ラプラス"},
		{must(pokemonGame().Play("ルチャブル")), "ルチャプル", ""}, // it has been played
		{must(NewGame(list("ばばば ぱぱぱ ばぱば ぱばぱ"), Rules{})), "ははは", "ばばば ぱぱぱ ばぱば"},
		{nouns, "りんこ", "林檎"},
		{nouns, "もみし", ""}, // only the dictionary has もみじ
	} {
		_, err := tc.game.Play(tc.typed)
		e, ok := errors.AsType[*WordError](err)
		if !ok || e.Err != ErrUnknownWord {
			t.Errorf("Play(%q): got %v, want ErrUnknownWord", tc.typed, err)
		} else if diff := cmp.Diff(tc.want, names(e.Suggestions)); diff != "" {
			t.Errorf("Play(%q) (-want +got):\n%s", tc.typed, diff)
		}
	}
}

// Messages drawn from the pieces that chat is made of reach deeper than fuzzing does in a short run.
func TestAnyMessageIsPlayedOrRefused(t *testing.T) {
	pieces := strings.Split("みかん|たぬき|た|パン|林檎|りんご|じゃあ|です|かな|だ|っ|ー|～|-|>|、| |\n|(|)|（|「|」|^^|ヾ|ノ|w|@|#|:|※|・|♀|\u3099|\xff|ﾞ", "|")
	listed, nouns, opened, wordless := chatGames()
	random := rand.New(rand.NewPCG(5, 1))
	for range effort(4000) {
		var message string
		for range random.IntN(9) {
			message += pick(random, pieces)
		}
		g := pick(random, []Game{listed, nouns, opened, wordless})
		next, err := g.Play(message)
		if _, refused := errors.AsType[*WordError](err); refused && !strings.Contains(Japanese.Message(err), "{") {
			continue
		}
		if resumed, _ := g.Resume(throughJSON(t, next.Record())); err != nil || !cmp.Equal(resumed.Played(), next.Played()) {
			t.Fatalf("%q played %v, error %v, and resumed as %v", message, next.Played(), err, resumed.Played())
		}
	}
}
