package shade

import "github.com/asobi/asobi/internal/phrase"

// words gives each shade its everyday word, which several share, and its finer one. Languages group
// them differently: 水色 and 紺 are everyday words of their own, where English would say a kind of blue.
var words = [Count]struct{ everyday, finer phrase.Text }{
	Red:       {phrase.Text{En: "red", Ja: "赤"}, phrase.Text{En: "red", Ja: "赤"}},
	Coral:     {phrase.Text{En: "red", Ja: "赤"}, phrase.Text{En: "coral", Ja: "朱色"}},
	Wine:      {phrase.Text{En: "red", Ja: "赤"}, phrase.Text{En: "wine red", Ja: "ワインレッド"}},
	Pink:      {phrase.Text{En: "pink", Ja: "ピンク"}, phrase.Text{En: "pink", Ja: "ピンク"}},
	Salmon:    {phrase.Text{En: "pink", Ja: "ピンク"}, phrase.Text{En: "salmon pink", Ja: "サーモンピンク"}},
	Rose:      {phrase.Text{En: "pink", Ja: "ピンク"}, phrase.Text{En: "rose", Ja: "ローズピンク"}},
	Magenta:   {phrase.Text{En: "pink", Ja: "ピンク"}, phrase.Text{En: "magenta", Ja: "赤紫"}},
	Orange:    {phrase.Text{En: "orange", Ja: "オレンジ"}, phrase.Text{En: "orange", Ja: "オレンジ"}},
	Peach:     {phrase.Text{En: "orange", Ja: "オレンジ"}, phrase.Text{En: "peach", Ja: "あんず色"}},
	Yellow:    {phrase.Text{En: "yellow", Ja: "黄色"}, phrase.Text{En: "yellow", Ja: "黄色"}},
	Lemon:     {phrase.Text{En: "yellow", Ja: "黄色"}, phrase.Text{En: "lemon yellow", Ja: "レモン色"}},
	Mustard:   {phrase.Text{En: "yellow", Ja: "黄色"}, phrase.Text{En: "mustard", Ja: "からし色"}},
	Lime:      {phrase.Text{En: "lime", Ja: "黄緑"}, phrase.Text{En: "lime", Ja: "黄緑"}},
	Green:     {phrase.Text{En: "green", Ja: "緑"}, phrase.Text{En: "green", Ja: "緑"}},
	Mint:      {phrase.Text{En: "green", Ja: "緑"}, phrase.Text{En: "mint", Ja: "ミント色"}},
	Olive:     {phrase.Text{En: "olive", Ja: "オリーブ色"}, phrase.Text{En: "olive", Ja: "オリーブ色"}},
	Teal:      {phrase.Text{En: "teal", Ja: "青緑"}, phrase.Text{En: "teal", Ja: "青緑"}},
	Turquoise: {phrase.Text{En: "turquoise", Ja: "水色"}, phrase.Text{En: "turquoise", Ja: "ターコイズ"}},
	Blue:      {phrase.Text{En: "blue", Ja: "青"}, phrase.Text{En: "blue", Ja: "青"}},
	Sky:       {phrase.Text{En: "blue", Ja: "水色"}, phrase.Text{En: "sky blue", Ja: "水色"}},
	GreyBlue:  {phrase.Text{En: "blue", Ja: "水色"}, phrase.Text{En: "grey-blue", Ja: "くすんだ水色"}},
	SeaBlue:   {phrase.Text{En: "blue", Ja: "青"}, phrase.Text{En: "sea blue", Ja: "あさぎ色"}},
	Navy:      {phrase.Text{En: "blue", Ja: "紺"}, phrase.Text{En: "navy", Ja: "紺"}},
	Purple:    {phrase.Text{En: "purple", Ja: "紫"}, phrase.Text{En: "purple", Ja: "紫"}},
	Lavender:  {phrase.Text{En: "purple", Ja: "紫"}, phrase.Text{En: "lavender", Ja: "ラベンダー色"}},
	Brown:     {phrase.Text{En: "brown", Ja: "茶色"}, phrase.Text{En: "brown", Ja: "茶色"}},
	Beige:     {phrase.Text{En: "beige", Ja: "ベージュ"}, phrase.Text{En: "beige", Ja: "ベージュ"}},
	Taupe:     {phrase.Text{En: "beige", Ja: "ベージュ"}, phrase.Text{En: "taupe", Ja: "くすんだベージュ"}},
	Grey:      {phrase.Text{En: "grey", Ja: "グレー"}, phrase.Text{En: "grey", Ja: "グレー"}},
	White:     {phrase.Text{En: "white", Ja: "白"}, phrase.Text{En: "white", Ja: "白"}},
	Black:     {phrase.Text{En: "black", Ja: "黒"}, phrase.Text{En: "black", Ja: "黒"}},
}

var (
	light = phrase.Text{En: "light {color}", Ja: "薄い{color}"}
	dark  = phrase.Text{En: "dark {color}", Ja: "濃い{color}"}
)
