// Figures draws the boards of the docs into a folder: one game in progress,
// and a small diagram for each technique. The steps are the package's own hints.
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"github.com/asobi/asobi/meowdoku"
)

// A figure shows a step, over the marks that came before it.
type figure struct {
	name     string
	stars    int
	rows     string
	cellSize int
	until    meowdoku.Technique // the figure's step is the first of this technique
}

const diagramCell = 48 // twice the size at which the docs show it, for sharp screens

var figures = []figure{
	{"board", 1, "AAABBBBC AAABBCCC AADDDCCE AADFGCEE HADFGEEE HDDFFEEE HHDDDDED HHHDDDDD", 64, meowdoku.RegionsInLines},
	{"last-cell", 1, "ABBBB ACCBB AACBD AAADD EAADD", diagramCell, meowdoku.LastCell},
	{"cat-rules-out", 1, "ABBBB ACCBB AACBD AAADD EAADD", diagramCell, meowdoku.CatRulesOut},
	{"region-in-line", 1, "AAAAB AAABB ACABB CCDEE CCDDD", diagramCell, meowdoku.RegionInLine},
	{"line-in-region", 1, "AAAAA AAAAB CCBBB CDDEB CDDEE", diagramCell, meowdoku.LineInRegion},
	{"blocking", 1, "AABBB AABCB CCCCB CDDEE CCDEE", diagramCell, meowdoku.Blocking},
	{"regions-in-lines", 1, "AAABBB AAABBB ACAABB CCCCDB EEFFDD EEFFDD", diagramCell, meowdoku.RegionsInLines},
	{"lines-in-regions", 1, "AAAABB AAABBB AAABCC ADCCCE DDCFEE DDFFFE", diagramCell, meowdoku.LinesInRegions},
	{"squeeze", 2, "AABBBBCCC AABBBBCCC AADDEEFFC AADDEEFFC GADDEEFFH GDDDDEEEH GGGGHHHHH GGIIIIHHH GGIIIIIIH", diagramCell, meowdoku.Squeeze},
	{"counting", 2, "AAAABCCCC DAABBCCCE DDDBBBCEE DDDBBEEEE FDBBBBBGG FFHHHHHGG FFHHHHHGG FFHHHHIIG FFIIIIIIG", diagramCell, meowdoku.Counting},
	{"two-units", 1, "AAABB ACCCB DCECC DDEEC DEEEE", diagramCell, meowdoku.TwoUnits},
	{"contradiction", 1, "AAABCC ABBBBC ABDBBE BBDBEE FFDDDE FFDEEE", diagramCell, meowdoku.Contradiction},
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
	board, err := meowdoku.ParseBoard(f.rows)
	if err != nil {
		return err
	}
	if board, err = board.WithStars(f.stars); err != nil {
		return err
	}
	options := meowdoku.RenderOptions{CellSize: f.cellSize, Coordinates: true}
	for {
		if options.Step, err = meowdoku.Hint(board, options.Marks); err != nil {
			return fmt.Errorf("before any %v: %w", f.until, err)
		}
		if options.Step.Technique == f.until {
			break
		}
		options.Marks = options.Marks.After(options.Step)
	}
	img, err := meowdoku.Render(board, options)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, f.name+".png"), file.Bytes(), 0o644)
}
