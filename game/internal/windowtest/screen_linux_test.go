package windowtest

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"os"
	"syscall"
	"testing"

	"lifescope/game/internal/expect"
)

// screen is the X server's own memory, so it always shows the present, and looking costs no copy.
type screen struct {
	size   image.Point
	pixels []byte // blue, green, red and a spare byte
}

// mapScreen maps the file in which Xvfb keeps its screen, after an XWD header.
func mapScreen(t *testing.T, path string) screen {
	file, err := os.Open(path)
	expect.OK(t, err)
	defer file.Close()
	info, err := file.Stat()
	expect.OK(t, err)
	data, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	expect.OK(t, err)
	t.Cleanup(func() { expect.OK(t, syscall.Munmap(data)) })
	const width, height = 4, 5 // words of the header
	word := func(i int) int { return int(binary.BigEndian.Uint32(data[4*i:])) }
	return screen{image.Pt(word(width), word(height)), data[len(data)-4*word(width)*word(height):]}
}

func (s screen) ColorModel() color.Model { return color.RGBAModel }
func (s screen) Bounds() image.Rectangle { return image.Rectangle{Max: s.size} }
func (s screen) At(x, y int) color.Color { return s.colour(image.Pt(x, y)) }

func (s screen) colour(at image.Point) color.RGBA {
	pixel := s.pixels[4*(at.Y*s.size.X+at.X):]
	return color.RGBA{pixel[2], pixel[1], pixel[0], 0xff}
}

// corner returns the colour of the window's top left corner, which is the menu bar's.
func (s screen) corner() color.RGBA { return s.colour(image.Pt(2, 2)) }

// blank reports whether nothing is drawn along the menu bar. Its corner alone is black in high contrast too.
func (s screen) blank() bool {
	const middleOfMenus = 20
	for x := range s.size.X {
		if s.colour(image.Pt(x, middleOfMenus)) != (color.RGBA{A: 0xff}) {
			return false
		}
	}
	return true
}

// find returns the box round the pixels of a part that have a colour.
func (s screen) find(part image.Rectangle, colour color.RGBA) (box image.Rectangle) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if s.colour(image.Pt(x, y)) == colour {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func (s screen) shows(part image.Rectangle, colour color.RGBA) bool {
	return !s.find(part, colour).Empty()
}

// checksum tells one picture from another.
func (s screen) checksum() uint32 { return crc32.ChecksumIEEE(s.pixels) }
