package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/asobi/asobi/numeron"
)

func TestPlay(t *testing.T) {
	secret, err := numeron.CPU{Seed: 1}.Secret(numeron.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	// Whatever the stage, one of these is a move, and the calls never win.
	missing := strings.Repeat(fmt.Sprintf("|pass|1|%s%s", secret[1:], secret[:1]), 60)
	for _, tt := range []struct {
		name, args, input string
		want              []string
	}{
		{"a win", "-level beginner -no-items", "112|help|123||hello|slash|history|status|chance|" + string(secret), []string{
			"CPU (Beginner)", "repeats the digit 1", "Each player hides", `"hello" is not a move`, "no Slash left", "No calls yet.",
			"Your number is 123.", "Your chance to win is about 6", "3 Eat, 0 Bite.\nYou found their number. You win!\n"}},
		{"a loss", "", "123|slash|history" + missing, []string{
			"- Change (defence)", "You use Slash", "You use Slash", "Your opponent uses", "You lose.\nTheir number was "}},
		{"in Japanese", "-lang ja -level casual -second", "１２３|シャッフル ３２１|しょうりつ|状況|ヘルプ" + missing, []string{
			"CPU（ふつう）", "あなたのナンバーは321です", "をコールしました", "あなたが勝つ確率は", "相手から見て残り", "・ダブル", "相手の勝ちです"}},
		{"a resignation and a review", "-no-items", "123|456|456|resign|maybe|y", []string{
			"You lose by resignation.\nTheir number was ", "Review your calls?", "Type one of yes, no.", "told you nothing new", "Call 2 mattered most"}},
		{"a review in Japanese", "-no-items -lang ja", "123|456|降参|はい", []string{"振り返りますか", "腕前：すべて最善"}},
		{"to quit is to resign", "-no-items", "123|quit", []string{"You lose by resignation.\nTheir number was " + string(secret)}},
		{"Mastermind", "-digits 4 -cards 123456 -repeats", "1127|1122|3344", []string{"cards in play are 123456", "Call a 4-digit number.", "You call 3344", "Your opponent calls"}},
	} {
		t.Run(tt.name, func(t *testing.T) { wantInOrder(t, output(t, "-play "+tt.args, tt.input), tt.want) })
	}
}

// output runs the program on input with | for the end of a line.
func output(t *testing.T, args, input string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), strings.Fields("-seed 1 "+args), strings.NewReader(strings.ReplaceAll(input, "|", "\r\n")), &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestNoReviewUnlessWanted(t *testing.T) {
	for _, input := range []string{"123|resign|yes", "123|456|resign|no", "123|456|resign|back", "123|456|resign"} {
		if got := output(t, "-play -no-items", input); strings.Contains(got, "Skill") || strings.Contains(got, "no call") {
			t.Errorf("%s: %s", input, got)
		}
	}
}

func TestQuitEndsAtAnyPrompt(t *testing.T) {
	for _, tt := range [][2]string{{"", "quit"}, {"", "q|123|QUIT"}, {"-play", "quit"}, {"-play -no-items", "123|終了"}} {
		if with, without := output(t, tt[0], tt[1]+"|help|123"), output(t, tt[0], tt[1]); with != without {
			t.Errorf("%q read on: %s", tt, with)
		}
	}
}

// A text that lacks a language does not compile, so what is left to check is that both take the same arguments.
func TestTextsAgreeInTheirVerbs(t *testing.T) {
	source, err := os.ReadFile("words.go")
	if err != nil {
		t.Fatal(err)
	}
	const literal = `("(?:[^"]|\\")*"|` + "`[^`]*`)"
	texts, verb := regexp.MustCompile(`text\{\s*`+literal+`,\s*`+literal+`\}`).FindAllSubmatch(source, -1), regexp.MustCompile(`%[.\d]*.`)
	if want := bytes.Count(source, []byte("= text{")); len(texts) != want {
		t.Errorf("found %d texts of %d", len(texts), want)
	}
	for _, text := range texts {
		if diff := cmp.Diff(verb.FindAll(text[1], -1), verb.FindAll(text[2], -1)); diff != "" {
			t.Errorf("%s: %s", text[1], diff)
		}
	}
}
