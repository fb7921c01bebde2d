package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"strconv"
	"strings"
	"testing"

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
			"CPU (Beginner)", "more than one 1", "Each player hides", `"hello" is not a move`, "no Slash left", "No calls yet.",
			"Your number, 123,", "Your chance to win is about 6", "3 Eat, 0 Bite.\nYou found their number. You win!\n"}},
		{"a loss", "", "123|slash|history" + missing, []string{
			"- Change (defence)", "You use Slash", "You use Slash", "Your opponent uses", "You lose.\nTheir number was "}},
		{"in Japanese", "-lang ja -level casual -second", "１２３|シャッフル ３２１|しょうりつ|状況|ヘルプ" + missing, []string{
			"CPU（ふつう）", "新しいナンバーは321です", "相手のコールは", "あなたが勝つ確率は", "相手から見て残り", "・ダブル", "相手の勝ちです"}},
		{"Mastermind", "-digits 4 -cards 123456 -repeats", "1127|1122|3344", []string{"uses only 123456", "Call a 4-digit number.", "You call 3344", "Your opponent calls"}},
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

func TestQuitEndsAtAnyPrompt(t *testing.T) {
	for _, tt := range [][2]string{{"", "quit"}, {"", "q|123|QUIT"}, {"-play", "quit"}, {"-play -no-items", "123|終了"}} {
		if with, without := output(t, tt[0], tt[1]+"|help|123"), output(t, tt[0], tt[1]); with != without {
			t.Errorf("%q read on: %s", tt, with)
		}
	}
}

func TestEveryTextIsTranslated(t *testing.T) {
	for _, name := range []string{"console.go", "play.go", "prompt.go"} {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, isCall := node.(*ast.CallExpr)
			if !isCall {
				continue
			}
			if method, ok := call.Fun.(*ast.SelectorExpr); ok && (method.Sel.Name == "say" || method.Sel.Name == "word") {
				if literal, ok := call.Args[0].(*ast.BasicLit); ok {
					if text, _ := strconv.Unquote(literal.Value); japanese[text] == "" || strings.Count(japanese[text], "%") != strings.Count(text, "%") {
						t.Errorf("%s: %q is translated as %q", name, text, japanese[text])
					}
				}
			}
		}
	}
}
