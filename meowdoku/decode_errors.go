package meowdoku

import (
	"cmp"
	"image"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
)

// ErrTooLarge means that a picture is past the limits of [Decode].
var ErrTooLarge = refuse(phrase.Text{
	En: "the picture is too large, so use a smaller one, such as a screenshot",
	Ja: "画像が大きすぎるので、スクリーンショットなどの小さい画像を使ってください",
}, nil)

var (
	errFileTooLong = refuseAs(ErrTooLarge, phrase.Text{
		En: "the file is too large, at over {most} MB, so use a smaller one, such as a screenshot",
		Ja: "ファイルが{most}MBを超えているので、スクリーンショットなどの小さい画像を使ってください",
	}, phrase.Facts{"most": phrase.Int(maxFileBytes / 1_000_000)})

	errEmptyFile = refuseAs(image.ErrFormat, phrase.Text{
		En: "the file is empty, so choose another",
		Ja: "ファイルが空なので、別のものを選んでください",
	}, nil)

	errUnknownFormat = refuseAs(image.ErrFormat, phrase.Text{
		En: "the file is not a PNG, JPEG, WebP, GIF or BMP picture: if it is a photo, such as a HEIC, take a screenshot of it",
		Ja: "開ける画像はPNG・JPEG・WebP・GIF・BMPだけなので、HEICなどの写真はスクリーンショットを撮って使ってください",
	}, nil)
)

const errNilReader = misuseError("the reader is nil")

func tooCostly(format string, config image.Config) error {
	return refuseAs(ErrTooLarge, phrase.Text{
		En: "this {width}×{height} {format} picture is too large to open, so shrink it or take a screenshot of it",
		Ja: "この{format}画像（{width}×{height}ピクセル）は重すぎて開けないので、縮小するか、スクリーンショットを撮って使ってください",
	}, phrase.Facts{"format": formatName(format), "width": phrase.Int(config.Width), "height": phrase.Int(config.Height)})
}

// damagedFile words a decoder's refusal, which does not tell damage from a feature
// that it lacks: an animated WebP is an "invalid format".
func damagedFile(format string, cause error) error {
	return &causedError{phrase.Text{
		En: "the {format} file is damaged or not supported, so save it again or take a screenshot of it",
		Ja: "この{format}ファイルは壊れているか未対応の形式なので、保存し直すか、スクリーンショットを撮って使ってください",
	}.With(phrase.Facts{"format": formatName(format)}), cause}
}

// readFailed words the failure of a reader, whatever the file holds.
func readFailed(cause error) error {
	return &causedError{phrase.Text{
		En: "the picture could not be read to its end, so try again",
		Ja: "画像を最後まで読み込めなかったので、もう一度試してください",
	}, cause}
}

// formatName returns a format of package image as people write it.
func formatName(format string) phrase.Phrase {
	return phrase.Plain(cmp.Or(map[string]string{"webp": "WebP"}[format], strings.ToUpper(format)))
}

// A causedError keeps another package's error for the log, and from the player: it may hold a path or an address.
type causedError struct {
	advice phrase.Phrase
	cause  error
}

func (e *causedError) Error() string       { return errorText(e) + ": " + e.cause.Error() }
func (e *causedError) Unwrap() error       { return e.cause }
func (e *causedError) says() phrase.Phrase { return e.advice }
