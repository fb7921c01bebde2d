// Figures draws the boards of the READMEs into a folder: one game in progress,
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
	rows     string
	cellSize int
	until    meowdoku.Technique // the figure's step is the first of this technique
}

const diagramCell = 48 // twice the size at which the README shows it, for sharp screens

var figures = []figure{
	{"board", "AAABBBBC AAABBCCC AADDDCCE AADFGCEE HADFGEEE HDDFFEEE HHDDDDED HHHDDDDD", 64, meowdoku.RegionsInLines},
	{"last-cell", "ABBBB ACCBB AACBD AAADD EAADD", diagramCell, meowdoku.LastCell},
	{"cat-rules-out", "ABBBB ACCBB AACBD AAADD EAADD", diagramCell, meowdoku.CatRulesOut},
	{"region-in-line", "AAAAB AAABB ACABB CCDEE CCDDD", diagramCell, meowdoku.RegionInLine},
	{"line-in-region", "AAAAA AAAAB CCBBB CDDEB CDDEE", diagramCell, meowdoku.LineInRegion},
	{"blocking", "AABBB AABCB CCCCB CDDEE CCDEE", diagramCell, meowdoku.Blocking},
	{"regions-in-lines", "AAABBB AAABBB ACAABB CCCCDB EEFFDD EEFFDD", diagramCell, meowdoku.RegionsInLines},
	{"lines-in-regions", "AAAABB AAABBB AAABCC ADCCCE DDCFEE DDFFFE", diagramCell, meowdoku.LinesInRegions},
	{"two-units", "AAABB ACCCB DCECC DDEEC DEEEE", diagramCell, meowdoku.TwoUnits},
	{"contradiction", "AAABCC ABBBBC ABDBBE BBDBEE FFDDDE FFDEEE", diagramCell, meowdoku.Contradiction},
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
	options := meowdoku.RenderOptions{CellSize: f.cellSize}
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
