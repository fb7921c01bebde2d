package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/asobi/asobi/shiritori"
)

// A match is a person's game against the CPU.
type match struct {
	say  *wording
	cpu  shiritori.CPU
	open bool
	out  io.Writer

	game      shiritori.Game
	cpuToMove bool
	earlier   []shiritori.Game // before each of the person's words
	isOver    bool
}

func (m *match) play(ctx context.Context, in io.Reader) (err error) {
	m.println(m.say.greeting)
	for lines := bufio.NewScanner(in); !m.isOver && err == nil; {
		switch status := m.game.Status(); {
		case status != shiritori.Playing && len(m.game.Played()) == 0: // the flags leave no word, so nobody has won
			m.println(m.say.Status(m.game))
			return nil
		case status != shiritori.Playing:
			m.println(m.say.Status(m.game))
			m.finish(m.cpuToMove == (status == shiritori.EndedOnN))
		case m.cpuToMove:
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
		m.println(m.say.givesUp + m.say.Message(err))
		m.finish(false)
		return nil
	case err != nil:
		return err
	}
	m.println("CPU: " + m.say.Word(w))
	m.game, err = m.game.PlayWord(w)
	m.cpuToMove = false
	return err
}

func (m *match) prompt() {
	switch next, count := m.game.Next(), m.say.count(len(m.game.Candidates())); {
	case m.open && next == "":
		fmt.Fprint(m.out, m.say.anyWord, "> ")
	case m.open:
		fmt.Fprint(m.out, next, "> ")
	case next == "":
		fmt.Fprintf(m.out, m.say.anyListed+"> ", count)
	default:
		fmt.Fprintf(m.out, m.say.nextListed+"> ", next, count)
	}
}

// obey takes a line that the person typed. A command that is also the word needed, as ヒント is after ヒ,
// is played, unless a / stands before it.
func (m *match) obey(ctx context.Context, line string) error {
	next, err := m.game.Play(line)
	command := strings.TrimLeft(line, "/／・") // an input method types ・ for /
	if err == nil && m.game.Next() != "" && command == line {
		command = ""
	}
	is := func(names ...string) bool {
		return isOneOf(command, names) || isOneOf(strings.TrimRight(command, "!！?？。ー～〜 　"), names)
	}
	switch {
	case line == "":
	case is("help", "ヘルプ", "使い方", "つかいかた"):
		m.println(m.say.help)
	case is("?", "list", "一覧", "いちらん"):
		m.list()
	case is("hint", "ヒント"):
		return m.hint(ctx)
	case is("undo", "待った", "まった", "戻る", "もどる", "戻す", "もどす"):
		m.undo()
	case is("resign", "降参", "こうさん", "参った", "まいった", "ギブアップ"):
		m.finish(true)
	case is("quit", "exit", "終了", "しゅうりょう", "終わり", "おわり", "やめる"):
		m.isOver = true
	case err != nil:
		m.println(m.say.Message(err))
	default:
		m.earlier, m.game, m.cpuToMove = append(m.earlier, m.game), next, true
	}
	return nil
}

func (m *match) list() {
	words := m.game.Candidates()
	if len(words) == 0 {
		m.println(m.say.noneListed)
	}
	for _, w := range words {
		mark := ""
		if next, _ := m.game.PlayWord(w); next.Status() == shiritori.EndedOnN { // a candidate is never refused
			mark = "  × " + m.say.endsInN
		}
		m.println("  " + m.say.Word(w) + mark)
	}
}

func (m *match) hint(ctx context.Context) error {
	advice, err := shiritori.Rank(ctx, m.game)
	if err == nil {
		m.println(m.say.Advice(advice[0]))
		return nil
	}
	// An open or lenient game has no proofs, so the hint is what Master would play.
	w, err := shiritori.CPU{Level: shiritori.Master, Seed: m.cpu.Seed}.Choose(ctx, m.game)
	if err != nil && !errors.Is(err, shiritori.ErrGiveUp) {
		return err
	}
	if next, _ := m.game.PlayWord(w); err != nil || next.Status() == shiritori.EndedOnN {
		m.println(m.say.noHint)
	} else {
		m.println(fmt.Sprintf(m.say.suggestion, m.say.Word(w)))
	}
	return nil
}

func (m *match) undo() {
	last := len(m.earlier) - 1
	if last < 0 {
		m.println(m.say.nothingToUndo)
		return
	}
	taken := m.game.Played()[len(m.earlier[last].Played())]
	m.game, m.earlier = m.earlier[last], m.earlier[:last]
	m.println(fmt.Sprintf(m.say.undone, m.say.Word(taken)))
}

func (m *match) finish(cpuWins bool) {
	result := m.say.youWin
	if m.isOver = true; cpuWins {
		result = m.say.cpuWins
	}
	m.println(fmt.Sprintf(result, m.say.count(len(m.game.Played()))))
}

func (m *match) println(line string) { fmt.Fprintln(m.out, line) }
