package picture

import "image"

// thumbnailSamples bounds the work for one thumbnail pixel, whatever the picture's size.
const thumbnailSamples = 3

// Thumbnail returns the picture's brightness, with one pixel for each block of step×step.
//
// A block is sampled along its diagonal. That meets as many rows and columns
// as a full grid of samples would, so it keeps thin lines at a fraction of the cost.
func (p *Picture) Thumbnail(step int) *image.Gray {
	thumb := image.NewGray(image.Rect(0, 0, p.Width/step, p.Height/step))
	samples := min(step, thumbnailSamples)
	sums := make([]uint16, thumb.Rect.Dx())
	for y := range thumb.Rect.Dy() {
		clear(sums)
		for s := range samples {
			offset := (2*s + 1) * step / (2 * samples)
			p.addBrightness(sums, offset, y*step+offset, step)
		}
		for x, sum := range sums {
			thumb.Pix[y*thumb.Stride+x] = uint8(sum / uint16(samples))
		}
	}
	return thumb
}

// addBrightness adds every step-th pixel of row y, from column x on, to sums.
func (p *Picture) addBrightness(sums []uint16, x, y, step int) {
	if levels := p.luma.levels; levels != nil {
		first, stride := p.luma.index(x, y), step*p.luma.right
		for i := range sums {
			sums[i] += uint16(levels[first+i*stride])
		}
		return
	}
	for i := range sums {
		sums[i] += uint16(p.pixel(x+i*step, y).Luma() + .5)
	}
}
