package meowdoku

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strings"
)

// ErrTooLarge means that a picture has more than 64 megapixels, its file more than 64 MB,
// or a JPEG more than 100 scans.
var ErrTooLarge = errors.New("meowdoku: the picture is too large")

var (
	errFileTooLong  = fmt.Errorf("%w: its file is over %d MB", ErrTooLarge, maxFileBytes/1_000_000)
	errTooManyScans = fmt.Errorf("%w: its JPEG file has over %d scans", ErrTooLarge, maxScans)

	errRepeatedScans = &damagedFileError{"jpeg", errors.New("it is not progressive, and has more scans than components")}

	errEmptyFile     = fmt.Errorf("meowdoku: the file is empty (%w)", image.ErrFormat)
	errUnknownFormat = fmt.Errorf("meowdoku: the file is not a PNG, JPEG, WebP, GIF or BMP picture; for HEIC, convert it or register a decoder with image.RegisterFormat (%w)", image.ErrFormat)
)

const errNilReader = misuseError("the reader is nil")

type tooManyPixelsError struct{ width, height int }

func (e *tooManyPixelsError) Error() string {
	return fmt.Sprintf("%v: %d×%d is over %d megapixels", ErrTooLarge, e.width, e.height, maxPixels/1_000_000)
}

func (e *tooManyPixelsError) Unwrap() error { return ErrTooLarge }

// A damagedFileError means that a decoder refused a file. Its error does not tell damage from
// a feature that it lacks: an animated WebP is an "invalid format".
type damagedFileError struct {
	format string // as package image has it
	cause  error
}

// formatName returns the format as people write it.
func (e *damagedFileError) formatName() string {
	return cmp.Or(map[string]string{"webp": "WebP"}[e.format], strings.ToUpper(e.format))
}

func (e *damagedFileError) Error() string {
	return fmt.Sprintf("meowdoku: the %s file is damaged or not supported: %v", e.formatName(), e.cause)
}

func (e *damagedFileError) Unwrap() error { return e.cause }

// A readFailedError means that the reader failed, whatever the file holds.
type readFailedError struct{ cause error }

func (e *readFailedError) Error() string {
	return fmt.Sprintf("meowdoku: reading the picture: %v", e.cause)
}

func (e *readFailedError) Unwrap() error { return e.cause }
