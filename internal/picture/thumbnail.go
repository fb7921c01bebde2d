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
			for x := range sums {
				sums[x] += uint16(p.luma(x*step+offset, y*step+offset))
			}
		}
		for x, sum := range sums {
			thumb.Pix[y*thumb.Stride+x] = uint8(sum / uint16(samples))
		}
	}
	return thumb
}
