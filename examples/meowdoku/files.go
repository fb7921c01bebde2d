package main

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"os"
	"regexp"
	"unicode/utf8"

	"github.com/asobi/asobi/meowdoku"
)

// A link holds its whole puzzle, so nothing is fetched.
var link = regexp.MustCompile(`^(https?://)?(www\.)?(puzz\.link|pzv\.jp)/`)

// load reads a link, or a picture or a board's text from a file, or from in if its name is "-".
func load(name string, in io.Reader) (game meowdoku.Reading, err error) {
	if link.MatchString(name) {
		game.Board, err = meowdoku.ParseBoard(name)
		return game, err
	}
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return game, err
		}
		defer file.Close()
		in = file
	}
	const pastEveryLimit = 65 << 20 // so that the library says what is too large
	data, err := io.ReadAll(io.LimitReader(in, pastEveryLimit))
	if err != nil {
		return game, err
	}

	img, pictureErr := meowdoku.Decode(bytes.NewReader(data))
	if pictureErr == nil {
		return meowdoku.Read(img)
	} else if len(data) == 0 || !errors.Is(pictureErr, image.ErrFormat) {
		return game, pictureErr
	}
	// Unlike ParseBoard, this keeps the file's letters, so hints and -paint use them too.
	if err = game.Board.UnmarshalText(data); err != nil && !utf8.Valid(data) {
		err = pictureErr
	}
	return game, err
}

func writePNG(name string, board meowdoku.Board, o meowdoku.RenderOptions) error {
	img, err := meowdoku.Render(board, o)
	if err != nil {
		return err
	}
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	return errors.Join(png.Encode(file, img), file.Close())
}
