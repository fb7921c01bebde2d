package shiritori

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPlayTakesNamesAsTyped(t *testing.T) {
	for want, forms := range map[string]string{
		"ポリゴン２":  "ポリゴン2|ぽりごん２|ポリゴンツー|ポリゴン 2！|ポリゴン2～",
		"ポリゴンＺ":  "ぽりごんz|ﾎﾟﾘｺﾞﾝZ|ポリゴン-Z|ポリゴンゼット",
		"ポリゴン":   "ぽりごん|ホ\u309aリコ\u3099ン",
		"ニドラン♀":  "ニドランメス|にどらん♀️|「ニドラン ♀」",
		"ニドラン♂":  "ニドランオス|ニドラン♂",
		"タイプ：ヌル": "タイプ:ヌル|たいぷぬる|タイプ　ヌル",
		"カプ・コケコ": "カプコケコ|ｶﾌﾟ･ｺｹｺ|カプ-コケコ",
		"ウールー":   "う～る～|ウ-ル-|ウ―ルー～！",
		"ピカチュウ":  " ぴかちゅう\r\n|⚡ピカチュウ⚡️|ピカチュウ～♪|\ufeffピカチュウ。|-ピカチュウ-|ピカチュウ♂",
		"ピジョット":  "ぴじょっと🙋‍♀️",
		"ユンゲラー":  "ユンゲラ〜",
		"ハーデリア":  "は～でりあ～",
	} {
		for typed := range strings.SplitSeq(forms, "|") {
			if g, err := pokemonGame().Play(typed); err != nil || names(g.Played()) != want {
				t.Errorf("Play(%q) played %v, error %v; want %s", typed, g.Played(), err, want)
			}
		}
	}
}

func TestDecorationIsNotPartOfAWord(t *testing.T) {
	for want, forms := range map[string]string{
		"ミカン":     "みかん(わら)|みかん（わら）ノ|みかん【くだもの】|みかん [かじつ]|(わら)みかん|みかん（わら|みかんw(わら)|（みかん）|【みかん】ｗ|みかん(みかん)",
		"ゴリラ":     "ゴリラ(笑)|ゴリラw|ゴリラｗｗｗ|ゴリラ WWW|ゴリラ！w|ゴリラ笑|ゴリラ（笑）www|「ゴリラ」w😂|ゴリラ(^^)w|ゴリラwヾ(^^)|ｺﾞﾘﾗ(^^)ﾉ",
		"ゴハン":     "ごはん(^^)ノ|ごはん(^^)ﾉｼ|ごはん^^ノ|ごはん^ω^ノ|ごはんノシ|ゴハン ノシ！|ゴハンﾉｼ|ごはんノ(^^)|(´・ω・)っごはん|ごはん´∀`)ノ|ごはん(^_^)v|ごはん(っ´ω`c)|ごはん((o(´∀｀)o))|ごはん⊂(・∀・)つ",
		"ネコ":      "ねこ(ノ´∀`)ノ|ねこ(=^･ω･^=)|ねこm(_ _)m|ねこΣ(ﾟДﾟ)|ねこ٩(ˊᗜˋ*)و|ねこ＼(^o^)／|ねこヘ(^o^)ノ|ねこε=ε=┌(;￣▽￣)┘|ねこ(ーー;)|ねこ(ﾟｰﾟ)ゞ|ねこ(T-T;)ゞ|ねこ(;T-T)ゞ|ねこ(T_T)ゞ",
		"リス":      "りすヾ(^^)|りすヽ(´▽`)/|りすヾ(ToT)ノ|ヽ(^o^)ノりす|(^^)ノ リス|(^^)ノシりす|m(_ _)mりす|(^^)つリス|(^^)りす(^^)",
		"ウドン":     "うどん☆ミ|ウドン★ﾐ|うどん☆彡w|うどんミ☆|うどん♪ノ|うどん。ノ|うどん💦ノシ|うどん❗️ノ|うどん！草|「うどん」です|『うどん』かな？|うどん※わら|うどんﾜﾗ|うどん！ #しりとり",
		"ウドンー":    "うどん～ノシ",
		"カプチーノ":   "カプチ～ノ",
		"ドレミ":     "ド・レ・ミ|ドレミ☆",
		"ノート":     "(^^)ノート",
		"アサナヘ":    "アサナヘ(^^)",
		"イノシシ":    "イノシシ|イノシシ(^^)|ｲﾉｼｼ",
		"カブトムシ":   "かぶとムシ(^^)",
		"ツリ":      "(^^)つり",
		"ミスズ":     "みすゞ(^^)",
		"ルビー":     "ルビ～w|ルビー(^^)",
		"モミジ":     "紅葉(もみじ)|紅葉（もみじ）w|紅葉(もみじ)(笑)|紅葉(笑)(もみじ)|紅葉(もみじ)ヾ(^^)ノ|紅葉(もみじ/こうよう)|もみじ(紅葉)|紅葉(もみじ！)",
		"ホホエミ":    "ほほ笑(ほほえみ)",
		"カゲツ":     "ヶ月(かげつ)",
		"ビーナスゾウ":  "ヴィーナス像(びーなすぞう)",
		"ポリゴンゼット": "ポリゴンz(^^)|ポリゴンZw|ポリゴンＺ(わら)",
		"イタク":     "イタㇰ",
		"チェプ":     "チェㇷ゚",
	} {
		listed := must(NewGame(list(want+" ワラ ポリゴン"), Rules{}))
		for typed := range strings.SplitSeq(forms, "|") {
			for _, fresh := range []Game{{}, listed, listed.Open()} {
				if g, err := fresh.Play(typed); err != nil || g.Played()[0].Reading != want {
					t.Errorf("Play(%q) played %v, error %v; want %s", typed, g.Played(), err, want)
				}
			}
		}
	}
}

func TestAWordIsShownWithoutItsStarOrQuotes(t *testing.T) {
	for _, typed := range strings.Fields("うどん☆ミ 「うどん」 「うどん」！ 『うどん』です") {
		if got := ParseWord(typed); got != (Word{Name: "うどん"}) {
			t.Errorf("ParseWord(%q) = %q, want うどん", typed, got)
		}
	}
}

func TestWhatMayBePartOfAWordIsNotDropped(t *testing.T) {
	for _, typed := range strings.Fields("かすみ草 ガンダムW ビタミンC(^^) お茶(ちゃ) 林檎(・へ・) 林檎(ノ´∀`)ノ 林檎【くだもの】 w (^^)ノ") {
		if g, err := (Game{}).Play(typed); !errors.Is(err, ErrUnreadable) {
			t.Errorf("Play(%q) played %v, error %v; want ErrUnreadable", typed, g.Played(), err)
		}
	}
	fresh := must(NewGame(list("ガンダム ガンダムW=がんだむういんぐ 爆笑=ばくしょう 爆=ばく video=びでお キュウコン キュウコン(アローラ) 上越線(在来)=じょうえつせん"), Rules{}))
	for typed, want := range map[string]Word{
		"がんだむw":       {"ガンダムW", "ガンダムウイング"},
		"爆笑(^^)":      {"爆笑", "バクショウ"},
		"爆笑w":         {"爆笑", "バクショウ"},
		"video(^^)":   {"video", "ビデオ"},
		"きゅうこん":       {"キュウコン", "キュウコン"},
		"きゅうこん（あろーら）": {"キュウコン(アローラ)", "キュウコン"},
		"上越線":         {"上越線(在来)", "ジョウエツセン"},
	} {
		g, err := fresh.Play(typed)
		if diff := cmp.Diff([]Word{want}, g.Played()); diff != "" {
			t.Errorf("Play(%q): error %v (-want +got):\n%s", typed, err, diff)
		}
	}
}

func TestPlayPicksAmongAlikeWords(t *testing.T) {
	fresh := must(NewGame(list(`橋=はし 箸=はし 紅葉=もみじ 紅葉=こうよう 蜘蛛=くも 雲=くも クモ ハシ=きょう
		C=しー C#=しーしゃーぷ C++=しーぷらぷら Go=ごー GO=じーおー ♪=おんぷ 朝(あさ)=あさひ 朝=あさ`), Rules{}))
	for _, tc := range []struct {
		start Kana
		typed string
		want  Word
	}{
		{"", "箸", Word{"箸", "ハシ"}},
		{"", "ハシ", Word{"ハシ", "キョウ"}}, // a name before a reading
		{"", "くも", Word{"クモ", "クモ"}},
		{"", "もみじ", Word{"紅葉", "モミジ"}},
		{"", "紅葉", Word{"紅葉", "コウヨウ"}},
		{"モ", "紅葉", Word{"紅葉", "モミジ"}},
		{"", "紅葉（もみじ）", Word{"紅葉", "モミジ"}},
		{"", "蜘蛛 (くも)", Word{"蜘蛛", "クモ"}},
		{"", "端(はし)", Word{"橋", "ハシ"}},
		{"", "朝(あさ)", Word{"朝(あさ)", "アサヒ"}},
		{"", "ｃ＋＋", Word{"C++", "シープラプラ"}},
		{"", "C#", Word{"C#", "シーシャープ"}},
		{"", "Go", Word{"Go", "ゴー"}},
		{"", "GO", Word{"GO", "ジーオー"}},
		{"", " ♪", Word{"♪", "オンプ"}},
	} {
		g, err := must(fresh.StartAt(tc.start)).Play(tc.typed)
		if diff := cmp.Diff([]Word{tc.want}, g.Played()); diff != "" {
			t.Errorf("Play(%q): error %v (-want +got):\n%s", tc.typed, err, diff)
		}
	}
	for _, w := range fresh.Candidates() {
		if diff := cmp.Diff([]Word{w}, must(fresh.PlayWord(w)).Played()); diff != "" {
			t.Errorf("PlayWord (-want +got):\n%s", diff)
		}
	}
}

func TestAnOpenedGameShowsThePlayersOwnName(t *testing.T) {
	g := must(NewGame(list("橋=はし"), Rules{})).Open()
	for given, want := range map[Word]string{{"箸", "はし"}: "箸", {" ", "はし"}: "橋", {"はし", ""}: "橋", {"橋！", "はし"}: "橋"} {
		if got := names(must(g.PlayWord(given)).Played()); got != want {
			t.Errorf("%q is shown as %q, want %q", given, got, want)
		}
	}
}

func TestARepeatIsNamedBeforeAWrongHead(t *testing.T) {
	g := playAll(t, must(NewGame(list("紅葉=もみじ 紅葉=こうよう じしょ よる"), Rules{})), list("紅葉=もみじ"))
	if _, err := g.Play("紅葉"); !errors.Is(err, ErrUsed) {
		t.Errorf("got %v", err)
	}
}

func TestPlayRefusals(t *testing.T) {
	listed := playAll(t, must(NewGame(list("橋=はし 箸=はし しか しお かめ しん"), Rules{})), list("橋"))
	open := playAll(t, Game{}, list("橋=はし"))
	for _, tc := range []struct {
		game    Game
		want    WordError
		message string
	}{
		{listed, WordError{Word: "しろ", Want: "シ", Err: ErrUnknownWord}, "is not among this game's words"},
		{listed, WordError{Word: "箸", Want: "シ", Err: ErrUsed}, "has been played already"},
		{open, WordError{Word: "ﾊｼ", Want: "シ", Err: ErrUsed}, "has been played already"},
		{listed, WordError{Word: "かめ", Want: "シ", Err: ErrWrongHead, Got: "カ"}, "starts with カ, and the next word must start with シ"},
		{open, WordError{Word: "じかん", Want: "シ", Err: ErrWrongHead, Got: "ジ"}, "starts with ジ, and the next word must start with シ"},
		{listed, WordError{Word: "鹿", Want: "シ", Err: ErrUnreadable, Char: '鹿'}, "try it in kana"},
		{open, WordError{Word: "", Want: "シ", Err: ErrUnreadable}, "write one in kana"},
		{must(open.Play("しん")), WordError{Word: "ンジャメナ", Want: "ン", Err: ErrGameOver}, "the game is over"},
		{must(listed.Play("しお")), WordError{Word: "かめ", Want: "オ", Err: ErrGameOver}, "the game is over"},
	} {
		after, err := tc.game.Play(tc.want.Word)

		if got, _ := errors.AsType[*WordError](err); got == nil || !sameRefusal(*got, tc.want) || !errors.Is(err, tc.want.Err) || !strings.HasSuffix(err.Error(), tc.message) {
			t.Errorf("got %#v (%v), want %#v (%s)", got, err, tc.want, tc.message)
		}
		if after != tc.game {
			t.Errorf("refusing %q changed the game", tc.want.Word)
		}
	}
}

func TestAMoveAllocatesLittleLateInALongGame(t *testing.T) {
	fresh := must(NewGame(dictionary(effort(20_000)), Rules{}))
	chain := must(Longest(t.Context(), fresh)).Words
	last := chain[len(chain)-1].Name
	for _, g := range []Game{fresh, fresh.Open(), pokemonGame().Open(), {}} {
		late := playAll(t, g, chain[:len(chain)-1])
		if allocations := testing.AllocsPerRun(10, func() { must(late.Play(last)) }); allocations > 25 {
			t.Errorf("move %d makes %v allocations", len(chain), allocations)
		}
	}
}

func FuzzPlay(f *testing.F) {
	for _, word := range []string{"ぽりごんz", "ニドラン♀", "う～る～", "林檎(りんご)", "ヽ(^o^)ノねこ(笑)w"} {
		f.Add(word, "")
	}
	f.Add("♪", "おんぷ")
	f.Add("> ぶた\n@bot じゃあ「た」だから、たぬき～です:ok:", "")
	_, withNouns, _, _ := chatGames()
	f.Fuzz(func(t *testing.T, name, reading string) {
		w, games := Word{name, reading}, []Game{pokemonGame(), pokemonGame().Open(), {}, withNouns}
		if own, err := NewGame([]Word{w}, Rules{}); err == nil {
			listed := own.Candidates()[0]
			for _, typed := range []string{listed.Name, listed.Reading} {
				if _, err := own.Play(typed); err != nil {
					t.Fatalf("%q is listed, but: %v", w, err)
				}
			}
			games = append(games, own)
		}
		for _, g := range games {
			for _, play := range []func() (Game, error){
				func() (Game, error) { return g.Play(name) },
				func() (Game, error) { return g.PlayWord(w) },
			} {
				after, err := play()
				if _, ok := errors.AsType[*WordError](err); ok {
					continue
				}
				resumed, err := g.Resume(throughJSON(t, after.Record()))
				if diff := cmp.Diff(after.Played(), resumed.Played()); diff != "" || err != nil || len(after.Played()) != 1 {
					t.Fatalf("%q: error %v (-played +resumed):\n%s", w, err, diff)
				}
			}
		}
	})
}

func TestPlayWordQuotesTheReadingOfANamelessWord(t *testing.T) {
	_, err := pokemonGame().PlayWord(Word{Reading: "ねこ"})
	if want := `shiritori: this game has no Pokémon called "ねこ"`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
