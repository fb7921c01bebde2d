package readertest

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strconv"
)

// A Trial is one way in which a board is hard to read. It changes a scene as it likes, and returns its picture.
type Trial func(s *Scene, rng *rand.Rand) Shot

// Draw returns one of the trial's pictures. The seed picks the board, its style, how far it is played, and the damage.
func (t Trial) Draw(seed uint64) (Scene, Shot) {
	rng := rand.New(rand.NewPCG(seed, 6))
	size := 4 + rng.IntN(8)
	s := Phone(size, oneOf(rng, Styles...), seed).Played(oneOf(rng, 0, 1, size/2, size))
	s.BoardWidth = 280 + rng.IntN(140)
	s.Screen = image.Pt(s.BoardWidth+50, s.BoardWidth+200)
	shot := t(&s, rng)
	return s, shot
}

// Trials go by their names.
var Trials = map[string]Trial{
	"signs": func(s *Scene, rng *rand.Rand) Shot {
		s.Style = oneOf(rng, s.Style, WithRandomPen(rng)).WithRandomSigns(rng)
		return s.Draw()
	},
	"few signs": func(s *Scene, rng *rand.Rand) Shot {
		s.Style = oneOf(rng, s.Style, WithRandomPen(rng)).WithRandomSigns(rng)
		s.Crosses = slices.DeleteFunc(s.Crosses, func(image.Point) bool { return rng.IntN(5) > 0 })
		return s.Draw().Shrunk(between(rng, 16, 40)).Compressed(30 + rng.IntN(60))
	},
	"round cats": func(s *Scene, rng *rand.Rand) Shot {
		s.Style.Cat, s.Style.Cross = Disc(between(rng, .11, .2)), oneOf(rng, Cross(.15, .04), Disc(.05))
		s.Crosses = s.Crosses[:rng.IntN(len(s.Crosses)+1)/2]
		return s.Draw()
	},
	"large cats": func(s *Scene, rng *rand.Rand) Shot {
		s.Style.Cat = Disc(between(rng, .3, .45))
		return s.Draw()
	},
	"letters": func(s *Scene, rng *rand.Rand) Shot {
		s.Style.Cat, s.Crosses = Text(oneOf(rng, "S", "B", "E", "R"), between(rng, .3, .55)), nil
		return s.Draw()
	},
	"huge cells": func(s *Scene, rng *rand.Rand) Shot {
		*s = Phone(4, Hairlines, s.Seed)
		s.Screen, s.BoardWidth = image.Point{}, 1300+rng.IntN(500)
		return s.Draw()
	},
	"print": func(s *Scene, rng *rand.Rand) Shot {
		s.Style = WithRandomPen(rng).WithRandomSigns(rng)
		return s.Draw().Photographed(steady(rng), s.Seed)
	},
	"pencil": func(s *Scene, rng *rand.Rand) Shot {
		s.Style = oneOf(rng, Print, Fine, Dashed).WithRandomSigns(rng)
		return s.InPencil().Draw().Photographed(steady(rng), s.Seed)
	},
	"curled page": func(s *Scene, rng *rand.Rand) Shot {
		s.Style = oneOf(rng, Colorless...)
		return s.Draw().Curled(between(rng, .01, .03)).Photographed(steady(rng), s.Seed)
	},
	"scan": func(s *Scene, rng *rand.Rand) Shot {
		s.Style, s.BoardWidth, s.Screen = oneOf(rng, Print, Dashed), 600, image.Pt(660, 800)
		s.Style.LineWidth = .03
		return s.Draw().Photographed(Camera{Turn: between(rng, -2, 2)}, s.Seed).Scanned()
	},
	"tinted cells": func(s *Scene, rng *rand.Rand) Shot {
		s.Style, s.Hovered = oneOf(rng, Colorless...), s.Crosses
		return s.Draw()
	},
	"heavy JPEG": func(s *Scene, rng *rand.Rand) Shot {
		s.Style = oneOf(rng, s.Style, s.Style, WithRandomPen(rng))
		return s.Draw().Compressed(6 + rng.IntN(14))
	},
	"thumbnail": func(s *Scene, rng *rand.Rand) Shot {
		shot := s.Draw().Shrunk(between(rng, 10, 16))
		return shot.Cropped(shot.Board().Inset(-oneOf(rng, 2, 3, 50))).Compressed(80)
	},
	"dimmed thumbnail": func(s *Scene, rng *rand.Rand) Shot {
		s.Style, s.Lit = oneOf(rng, Tiles, Bordered, Hairlines), scattered(len(s.Regions), 2, rng)
		return s.Draw().Shrunk(between(rng, 14, 36)).Compressed(20 + rng.IntN(60))
	},
	"dithered": func(s *Scene, _ *rand.Rand) Shot { return s.Draw().Dithered() },
	"similar colours": func(s *Scene, rng *rand.Rand) Shot {
		s.Palette = Palette(len(s.Regions), s.Style, s.Seed)
		for i, step := range [...]color.RGBA{{R: 1}, {G: 1}} {
			levels, near := uint8(4+rng.IntN(10)), s.Palette[3]
			s.Palette[i+1] = color.RGBA{near.R - levels*step.R, near.G - levels*step.G, near.B, 255}
		}
		return s.Draw().Compressed(15 + rng.IntN(40))
	},
	"careless photo": func(s *Scene, rng *rand.Rand) Shot {
		cam := Camera{Turn: between(rng, -30, 30), Tilt: between(rng, 20, 48), Shadow: between(rng, 0, .5), Glare: between(rng, 0, .4)}
		return s.Draw().Photographed(cam, s.Seed)
	},
	"cropped": func(s *Scene, rng *rand.Rand) Shot {
		shot := s.Draw()
		return shot.Cropped(shot.Board().Inset(-rng.IntN(50))).Compressed(40 + rng.IntN(50))
	},
	"on a desktop": func(s *Scene, rng *rand.Rand) Shot {
		s.Style = oneOf(rng, s.Style, WithRandomPen(rng))
		s.Screen, s.BoardWidth = image.Pt(1400, 800), 160+rng.IntN(500)
		return s.Draw()
	},
	"improper": func(s *Scene, rng *rand.Rand) Shot {
		size := len(s.Regions)
		starts := size * oneOf(rng, 1, 1, 1+size/4) // the larger boards may have regions in pieces
		pieces := Grown(size, scattered(size, starts, rng), s.Seed)
		s.Regions = Grid(size, func(row, col int) int { return pieces[row][col] % size })
		return s.Draw().Compressed(30 + rng.IntN(60))
	},
	"hovered": func(s *Scene, rng *rand.Rand) Shot {
		s.Hovered = scattered(len(s.Regions), 1, rng)
		return s.Draw().Compressed(40 + rng.IntN(50))
	},
	"hint": func(s *Scene, rng *rand.Rand) Shot {
		s.Style, s.Signs = oneOf(rng, Tiles, Bordered, Hairlines), map[image.Point]Sign{}
		row := len(s.Regions) - 1
		*s = s.Played(rng.IntN(row))
		for col := range s.Regions {
			s.Lit = append(s.Lit, image.Pt(col, row))
		}
		s.Signs[s.Lit[0]] = s.Style.Cross.Moved(0, 0, 0, 1.15).Hollow(.03)
		s.Signs[s.Lit[2]] = Crown.Moved(0, 0, 0, 1.3).Hollow(.04)
		return s.Draw().Compressed(50 + rng.IntN(45))
	},
	"suggested crown": func(s *Scene, rng *rand.Rand) Shot {
		s.Style = oneOf(rng, Bordered, Hairlines, Print)
		*s = s.Played(2)
		_, cats := Puzzle(len(s.Regions))
		s.Signs = map[image.Point]Sign{cats[3]: s.Style.Cat.In(color.RGBA{A: uint8(60 + rng.IntN(60))})}
		return s.Draw()
	},
	"hint on a region": func(s *Scene, rng *rand.Rand) Shot {
		size := len(s.Regions)
		s.Style = oneOf(rng, Tiles, Bordered, Hairlines)
		*s = s.Played(rng.IntN(2))
		for cell := range size * size {
			if s.Regions[cell/size][cell%size] == size-1 {
				s.Lit = append(s.Lit, image.Pt(cell%size, cell/size))
			}
		}
		s.Signs = map[image.Point]Sign{s.Lit[len(s.Lit)-1]: Crown.Moved(0, 0, 0, 1.3).Hollow(.04)}
		return s.Draw().Compressed(50 + rng.IntN(45))
	},
	"outlined cat": func(s *Scene, rng *rand.Rand) Shot {
		s.Style = oneOf(rng, Bordered, Hairlines, Print)
		*s = s.Played(2)
		_, cats := Puzzle(len(s.Regions))
		s.Signs = map[image.Point]Sign{cats[3]: s.Style.Cat.Hollow(between(rng, .03, .05))}
		return s.Draw()
	},
	"notes": func(s *Scene, rng *rand.Rand) Shot {
		size := len(s.Regions)
		s.Style = oneOf(rng, s.Style, WithRandomPen(rng)).WithRandomSigns(rng)
		*s = s.Played(rng.IntN(size - 1))
		note := Text(oneOf(rng, "?", "?", "!", "1", "2", "7"), between(rng, .3, .55))
		s.Signs = map[image.Point]Sign{}
		for range 1 + rng.IntN(2) {
			s.Signs[image.Pt(rng.IntN(size), size-1)] = note
		}
		return s.Draw()
	},
	"large crosses": func(s *Scene, rng *rand.Rand) Shot {
		s.Style = oneOf(rng, Hairlines, Bordered, Print)
		s.Style.Cross = Cross(.5, between(rng, .02, .04))
		*s = s.Played(len(s.Regions))
		return s.Draw()
	},
	"no solution": func(s *Scene, rng *rand.Rand) Shot {
		size := len(s.Regions)
		var corner []image.Point // regions that start so close together leave each other no room
		for i := range size {
			corner = append(corner, image.Pt(i%3, i/3))
		}
		s.Style, s.Regions, s.Hovered = WithRandomPen(rng), Grown(size, corner, s.Seed), scattered(size, rng.IntN(3), rng)
		return s.Draw()
	},
	"red stripes": func(s *Scene, rng *rand.Rand) Shot {
		size := len(s.Regions)
		s.Style, s.Stripes, s.Signs = oneOf(rng, Bordered, Hairlines), RedStripes, map[image.Point]Sign{}
		s.Stripes.Period, s.Stripes.Share, s.Stripes.Angle = between(rng, .14, .28), between(rng, .25, .55), oneOf(rng, 45.0, -45)
		*s = s.Played(rng.IntN(size - 1))
		for col := range size {
			s.Striped = append(s.Striped, image.Pt(col, size-1))
		}
		s.Cats, s.Crosses = append(slices.Clip(s.Cats), s.Striped[0], s.Striped[3]), append(s.Crosses, s.Striped[1])
		s.Signs[s.Striped[0]], s.Signs[s.Striped[3]] = Crown.In(red), Crown.In(red)
		return s.Draw().Compressed(70 + rng.IntN(30))
	},
	"overlays": func(s *Scene, rng *rand.Rand) Shot {
		size := len(s.Regions)
		*s = s.Played(rng.IntN(size - 2))
		frame := Sign{ink: color.RGBA{0, 90, 255, 255}, shape: func(u, v float64) float64 { return .37 - max(u, -u, v, -v) }}
		label := Text(strconv.Itoa(size), .16).Moved(-.26, -.28, 0, 1)
		pointer := Star(.16).Moved(.2, .18, 1, 1)
		tooltip := Disc(1).In(color.RGBA{40, 20, 120, 160})
		s.Signs = map[image.Point]Sign{}
		for col, sign := range []Sign{frame, label, pointer, oneOf(rng, tooltip, label)} {
			s.Signs[image.Pt(col, size-1-col%2)] = sign
		}
		return s.Draw().Compressed(50 + rng.IntN(50))
	},
}

func steady(rng *rand.Rand) Camera {
	return Camera{Turn: between(rng, -15, 15), Tilt: between(rng, 0, 30), Shadow: between(rng, 0, .5)}
}

func oneOf[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }
