// Kanji is a free match of shiritori in Japanese. The person types any noun, in kanji or kana,
// and the CPU answers with the common nouns of the IPA dictionary. A word in kana is taken on trust.
//
// It is a module of its own, so that the library does not depend on a dictionary:
//
//	go -C examples/kanji run .
//	go -C examples/kanji run . -vocabulary 0.01
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/asobi/asobi/shiritori"
)

const ja = shiritori.Japanese

func main() {
	cpu := shiritori.CPU{Randomness: shiritori.ClassicRandomness}
	flag.Float64Var(&cpu.Vocabulary, "vocabulary", 0.1, "CPUが知っている言葉の`割合`（1ですべて、小さいほど弱い）")
	flag.Uint64Var(&cpu.Seed, "seed", rand.Uint64(), "CPUの言葉選びを決める`数`")
	flag.Parse()
	d, err := newDictionary()
	if err == nil {
		err = play(context.Background(), d, cpu, os.Stdin, os.Stdout)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, ja.Message(err))
		os.Exit(1)
	}
}

func play(ctx context.Context, d *dictionary, cpu shiritori.CPU, in io.Reader, out io.Writer) error {
	game, err := shiritori.NewGame(d.commonNouns, shiritori.Rules{Lenient: true})
	if err != nil {
		return err
	}
	game = game.Open()
	if _, err := cpu.Choose(ctx, game); err != nil && !errors.Is(err, shiritori.ErrGiveUp) {
		return err // a bad setting, said before the match and not in it
	}
	fmt.Fprintln(out, "しりとりをしましょう。漢字も使えます。読みが違ったら「紅葉(もみじ)」のように添えてください。やめるときは「降参」です。")
	for lines := bufio.NewScanner(in); ; {
		if fmt.Fprint(out, ja.Status(game), "\n> "); !lines.Scan() {
			fmt.Fprintln(out)
			return lines.Err()
		}
		var say string
		var isOver bool
		if game, say, isOver, err = answer(ctx, d, cpu, game, lines.Text()); err != nil {
			return err
		}
		if fmt.Fprint(out, say); isOver {
			return nil
		}
	}
}

// answer is a bot's whole turn: it takes a message, and returns the game after the CPU's reply and what to say.
func answer(ctx context.Context, d *dictionary, cpu shiritori.CPU, game shiritori.Game, message string) (_ shiritori.Game, say string, isOver bool, err error) {
	switch strings.Trim(message, " 　!！。") {
	case "":
		return game, "", false, nil
	case "降参", "こうさん", "quit":
		return game, "CPUの勝ちです。\n", true, nil
	}
	if game, err = d.play(game, message); err != nil {
		return game, ja.Message(err) + "\n", false, nil
	}
	played := game.Played()
	say = "あなた: " + ja.Word(played[len(played)-1]) + "\n"
	if game.Status() != shiritori.Playing {
		return game, say + ja.Status(game) + "\nCPUの勝ちです。\n", true, nil
	}
	reply, err := cpu.Choose(ctx, game)
	if errors.Is(err, shiritori.ErrGiveUp) {
		return game, say + "CPU: " + ja.Message(err) + "\nあなたの勝ちです！\n", true, nil
	}
	if err == nil {
		game, err = game.PlayWord(reply)
	}
	if say += "CPU: " + ja.Word(reply) + "\n"; game.Status() != shiritori.Playing {
		return game, say + ja.Status(game) + "\nあなたの勝ちです！\n", true, err
	}
	return game, say, false, err
}
