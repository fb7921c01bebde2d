package typed

import "testing"

func TestTidy(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff１２３　Ｅ": "123 E", "｡ｦｱﾝ": "。ヲアン", "ﾀﾞﾌﾞﾙ ﾊﾟｽ": "ダブル パス", "は\u309aす か\u3099 ホ\u3099": "ぱす が ボ", "ﾞaﾞ": "ﾞaﾞ", "漢字": "漢字",
	} {
		if got := Tidy(text); got != want {
			t.Errorf("Tidy(%q) = %q, want %q", text, got, want)
		}
	}
}
