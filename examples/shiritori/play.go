package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/asobi/asobi/shiritori"
)

// A match is a person's game against the CPU.
type match struct {
	say      voice
	cpu      shiritori.CPU
	person   shiritori.Player
	isClosed bool // whether the candidates are all the words that play
	out      io.Writer

	game    shiritori.Game
	earlier []shiritori.Game // before each of the person's words
	hasQuit bool
}

func (m *match) play(ctx context.Context, in io.Reader) (err error) {
	m.println(m.say.text(greeting, m.say.LevelName(m.cpu.Level)))
	for lines := bufio.NewScanner(in); !m.hasQuit && err == nil; {
		switch {
		case m.game.Status() != shiritori.Playing:
			m.println(m.say.StatusFor(m.game, m.person))
			m.println(m.say.text(wordsPlayed, len(m.game.Played())))
			return nil
		case m.game.ToMove() != m.person:
			err = m.reply(ctx)
		default:
			if m.prompt(); !lines.Scan() {
				m.println("")
				return lines.Err()
			}
			err = m.obey(ctx, strings.TrimSpace(lines.Text()))
		}
	}
	return err
}

func (m *match) reply(ctx context.Context) error {
	w, err := m.cpu.Choose(ctx, m.game)
	switch {
	case errors.Is(err, shiritori.ErrGiveUp):
		m.game = m.game.Resign()
		return nil
	case err != nil:
		return err
	}
	m.println("CPU: " + m.say.Word(w))
	m.game, err = m.game.PlayWord(w)
	return err
}

func (m *match) prompt() {
	var heads []string
	for _, head := range m.game.Heads() {
		heads = append(heads, string(head))
	}
	prompt := cmp.Or(strings.Join(heads, "/"), m.say.text(anyWord))
	if m.isClosed {
		prompt += m.say.text(wordsLeft, len(m.game.Candidates()))
	}
	fmt.Fprint(m.out, prompt, "> ")
}

var politeEnding = regexp.MustCompile(`(です|する|します|を?(ください|ちょうだい))?[!！?？。ー～〜]*$`)

// obey takes a line that the person typed. A command that is also a good word, as ヒント is after ヒ,
// is played, unless a / stands before it.
func (m *match) obey(ctx context.Context, line string) error {
	next, err := m.game.Play(line)
	command := strings.TrimLeft(line, "/／・") // an input method types ・ for /
	isWord := err == nil && next.Status() != shiritori.EndedOnN && m.game.Next() != "" && command == line
	is := func(names ...string) bool {
		return !isWord && isOneOf(politeEnding.ReplaceAllString(command, ""), names...)
	}
	switch {
	case line == "":
	case is("help", "ヘルプ", "使い方", "つかいかた"):
		m.println(m.say.text(help))
	case command == "?", command == "？", is("list", "一覧", "いちらん"):
		m.list()
	case is("hint", "ヒント"):
		ranked, err := shiritori.Rank(ctx, m.game)
		m.println(m.say.Hint(ranked))
		return err
	case is("undo", "待った", "まった", "戻る", "もどる", "戻す", "もどす"):
		m.undo()
	case is("resign", "降参", "こうさん", "参った", "まいった", "ギブアップ"):
		m.game = m.game.Resign()
	case is("quit", "exit", "終了", "しゅうりょう", "終わり", "おわり", "やめる"):
		m.hasQuit = true
	case err != nil:
		m.println(m.say.Message(err))
	default:
		m.earlier, m.game = append(m.earlier, m.game), next
	}
	return nil
}

func (m *match) list() {
	const mostShown = 40 // a screenful
	words := m.game.Candidates()
	if len(words) == 0 {
		m.println(m.say.text(noneListed))
	}
	for _, w := range words[:min(len(words), mostShown)] {
		mark := ""
		if next, _ := m.game.PlayWord(w); next.Status() == shiritori.EndedOnN { // a candidate is never refused
			mark = "  × " + m.say.text(endsInN)
		}
		m.println("  " + m.say.Word(w) + mark)
	}
	if len(words) > mostShown {
		m.println(m.say.text(andMore, len(words)-mostShown))
	}
}

func (m *match) undo() {
	last := len(m.earlier) - 1
	if last < 0 {
		m.println(m.say.text(nothingToUndo))
		return
	}
	taken := m.game.Played()[len(m.earlier[last].Played())]
	m.game, m.earlier = m.earlier[last], m.earlier[:last]
	m.println(m.say.text(undone, m.say.Word(taken)))
}

func (m *match) println(line string) { fmt.Fprintln(m.out, line) }
