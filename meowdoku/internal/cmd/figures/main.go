// Figures draws the boards of the READMEs into a folder: one game in progress,
// and a small diagram for each technique. The marks are the ladder's own steps.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/asobi/asobi/meowdoku/internal/drawing"
	"github.com/asobi/asobi/meowdoku/internal/ladder"
	"github.com/asobi/asobi/meowdoku/internal/queens"
)

// A figure shows a board just after a step, with the step's reason highlighted.
type figure struct {
	name     string
	rows     string
	cellSize int
	until    ladder.Technique // the figure's step is the first of this technique
}

const diagramCell = 48 // twice the size at which the README shows it, for sharp screens

var figures = []figure{
	{"board", "AAABBBBC AAABBCCC AADDDCCE AADFGCEE HADFGEEE HDDFFEEE HHDDDDED HHHDDDDD", 64, ladder.RegionsInLines},
	{"last-cell", "ABBBB ACCBB AACBD AAADD EAADD", diagramCell, ladder.LastCell},
	{"cat-rules-out", "ABBBB ACCBB AACBD AAADD EAADD", diagramCell, ladder.CatRulesOut},
	{"region-in-line", "AAAAB AAABB ACABB CCDEE CCDDD", diagramCell, ladder.RegionInLine},
	{"line-in-region", "AAAAA AAAAB CCBBB CDDEB CDDEE", diagramCell, ladder.LineInRegion},
	{"blocking", "AABBB AABCB CCCCB CDDEE CCDEE", diagramCell, ladder.Blocking},
	{"regions-in-lines", "AAABBB AAABBB ACAABB CCCCDB EEFFDD EEFFDD", diagramCell, ladder.RegionsInLines},
	{"lines-in-regions", "AAAABB AAABBB AAABCC ADCCCE DDCFEE DDFFFE", diagramCell, ladder.LinesInRegions},
	{"two-units", "AAABB ACCCB DCECC DDEEC DEEEE", diagramCell, ladder.TwoUnits},
	{"contradiction", "ABCCCC ABBDDC AEEDDC AEFDDC EEFFDD FFFFDD", diagramCell, ladder.Contradiction},
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: figures FOLDER")
	}
	for _, f := range figures {
		if err := f.write(os.Args[1]); err != nil {
			log.Fatalf("%s: %v", f.name, err)
		}
	}
}

func (f figure) write(folder string) error {
	board, err := f.play()
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, board.Draw(f.cellSize)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, f.name+".png"), file.Bytes(), 0o644)
}

func (f figure) play() (drawing.Board, error) {
	rows := strings.Fields(f.rows)
	board := drawing.Board{Size: len(rows), Colors: drawing.Colors(nil, len(rows))}
	for _, letter := range []byte(strings.Join(rows, "")) {
		board.Regions = append(board.Regions, letter-'A')
	}
	solutions, _ := queens.Solve(board.Size, board.Regions, 2, queens.StepsPerSecond)
	if len(solutions) != 1 {
		return board, fmt.Errorf("the board has %d solutions", len(solutions))
	}
	for player := ladder.NewPlayer(queens.NewGrid(board.Size, board.Regions), solutions[0]); !player.Position().Solved(); {
		step := player.Next()
		if step.Cat != ladder.NoCat {
			board.Cats = append(board.Cats, step.Cat)
		}
		board.Crosses = slices.AppendSeq(board.Crosses, step.Crosses.All())
		if step.Technique == f.until {
			board.Highlighted = step.Because
			return board, nil
		}
	}
	return board, errors.New("the board does not need its technique")
}
