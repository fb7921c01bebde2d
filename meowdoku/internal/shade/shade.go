// Package shade sorts colours into the shades that people have words for, and
// picks for each colour the plainest words that tell it from the others.
//
// A shade is a few sample colours, and a colour has the shade of its nearest sample.
// Distances are in Björn Ottosson's Oklab, where equal steps look about equally large.
// A language gives each shade an everyday word, which several share, and a finer one.
package shade

import (
	"image/color"
	"math"
	"sync"
)

// A Shade is a kind of colour.
type Shade int

// The shades, and how many there are.
const (
	Red Shade = iota
	Coral
	Wine
	Pink
	Salmon
	Rose
	Magenta
	Orange
	Peach
	Yellow
	Lemon
	Mustard
	Lime
	Green
	Mint
	Olive
	Teal
	Turquoise
	Blue
	Sky
	GreyBlue
	SeaBlue
	Navy
	Purple
	Lavender
	Brown
	Beige
	Taupe
	Grey
	White
	Black
	Count
)

// samples are many where puzzle games pick their colours, among the pastels. Each hue has dull and dark
// ones too, as in a dark theme or a dimmed screenshot, or the nearest sample to those would be a grey.
var samples = [Count][]uint32{
	Red:       {0xFF0000, 0xE03C38, 0xF5605C, 0xB82020},
	Coral:     {0xFA7858, 0xEC8470, 0xFF5820, 0x9C4434},
	Wine:      {0x801830, 0xB04C64, 0x7C3030, 0x5C2824},
	Pink:      {0xF8A0C8, 0xFCC0D4, 0xF49CE0, 0xDCA0BC, 0xFF70B8, 0xFFE0E8},
	Salmon:    {0xF4A8A4},
	Rose:      {0xD07090, 0xE84078, 0x8C6078},
	Magenta:   {0xFF00FF, 0xE050B8, 0xA82880},
	Orange:    {0xFF8000, 0xF89C48, 0xE8A070, 0xFCC48C, 0xF8D0A0, 0xE06818},
	Peach:     {0xF8B89C, 0xFFD8C4},
	Yellow:    {0xFFFF00, 0xFCE050, 0xF8DC8C, 0xF8BC10, 0xFFF4B0},
	Lemon:     {0xE8F488, 0xFCFC90, 0xF8FCC4},
	Mustard:   {0xCCA400, 0xC4AC58},
	Lime:      {0xC0E478, 0xC0E010, 0x98C838},
	Green:     {0x00FF00, 0x60D830, 0x40A050, 0x68C880, 0x9CD488, 0xB4E0A4, 0xA4F498, 0xC0DCB4, 0xDCF4D4, 0x308850, 0x185830, 0x88A880, 0x6C8864, 0x3C5038},
	Mint:      {0xB0F0D4, 0x60E0B0, 0x8CD4C4, 0xB4E0D8},
	Olive:     {0x848828, 0x585C20, 0x3C5414},
	Teal:      {0x008888, 0x30A898, 0x105050, 0x74B8B0, 0x5C8484, 0x385050},
	Turquoise: {0x00FFFF, 0x68ECE8, 0x20CCD8, 0xC0F4F4},
	Blue:      {0x0000FF, 0x3064D8, 0x4080E8, 0x5478A4, 0x60A8F4, 0x98BCFC, 0x8098C0},
	Sky:       {0xA0D4F4, 0x80D0FC, 0x48C4F4, 0xA8C8E8, 0xD0E8FC, 0xD8ECF0},
	GreyBlue:  {0xA8D0D8, 0x90C4C8},
	SeaBlue:   {0x40A4C0, 0x207898},
	Navy:      {0x000080, 0x30407C, 0x182848, 0x34425C},
	Purple:    {0x800080, 0x8020F0, 0x9058D0, 0x8878D8, 0xB088E0, 0xBCA4E0, 0xD090F8, 0xA09CF4, 0x683CA0, 0x886898, 0x402058, 0x463A58, 0x563850},
	Lavender:  {0xE0D4FC, 0xE4C4F0, 0xC4C4E4},
	Brown:     {0x8C5C34, 0xA46C4C, 0x543420, 0xB88858, 0x806858, 0x7C3414},
	Beige:     {0xF0E0BC, 0xDCC8A8},
	Taupe:     {0xB4AC98},
	Grey:      {0xDEDEDE, 0xC0C0C0, 0xA0A0A0, 0x808080, 0x646464, 0x484848, 0x687C88, 0x464A58},
	White:     {0xFFFFFF},
	Black:     {0x000000, 0x242424},
}

// A look is a colour in Oklab: lightness from 0 to 1, green to red, and blue to yellow.
type look struct{ lightness, a, b float64 }

func lookOf(c color.RGBA) look {
	r, g, b := linear(c.R), linear(c.G), linear(c.B)
	long := math.Cbrt(0.4122214708*r + 0.5363325363*g + 0.0514459929*b)
	medium := math.Cbrt(0.2119034982*r + 0.6806995451*g + 0.1073969566*b)
	short := math.Cbrt(0.0883024619*r + 0.2817188376*g + 0.6299787005*b)
	return look{
		0.2104542553*long + 0.7936177850*medium - 0.0040720468*short,
		1.9779984951*long - 2.4285922050*medium + 0.4505937099*short,
		0.0259040371*long + 0.7827717662*medium - 0.8086757660*short,
	}
}

// linear undoes the curve of sRGB.
func linear(level uint8) float64 {
	v := float64(level) / 255
	if v <= 0.04045 {
		return v / 12.92
	}
	return math.Pow((v+0.055)/1.055, 2.4)
}

// chroma is how far a colour is from grey.
func (l look) chroma() float64 { return math.Hypot(l.a, l.b) }

// squaredDistance counts lightness by half, since a word holds across it: dark green is still green.
func (l look) squaredDistance(other look) float64 {
	lightness, a, b := (l.lightness-other.lightness)/2, l.a-other.a, l.b-other.b
	return lightness*lightness + a*a + b*b
}

func (l look) shade() (nearest Shade) {
	least := math.Inf(1)
	for shade, looks := range sampleLooks() {
		for _, sample := range looks {
			if d := l.squaredDistance(sample); d < least {
				nearest, least = Shade(shade), d
			}
		}
	}
	return nearest
}

var sampleLooks = sync.OnceValue(func() (looks [Count][]look) {
	for shade, colors := range samples {
		for _, rgb := range colors {
			looks[shade] = append(looks[shade], lookOf(color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb)}))
		}
	}
	return looks
})
