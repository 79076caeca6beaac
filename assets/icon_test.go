package assets

import (
	"image"
	"testing"
)

func TestIconShowsAGliderAtEverySize(t *testing.T) {
	for _, size := range []int{16, 32, 48, 256} {
		icon := Icon(size)
		if want := image.Rect(0, 0, size, size); icon.Bounds() != want {
			t.Fatalf("bounds are %v, want %v", icon.Bounds(), want)
		}
		picture := ""
		for y := range 3 {
			for x := range 3 {
				if _, green, _, _ := icon.At(size*(x+1)/4, size*(y+1)/4).RGBA(); green > 0x8000 {
					picture += "O"
				} else {
					picture += "."
				}
			}
			picture += " "
		}
		if want := ".O. ..O OOO "; picture != want {
			t.Errorf("at size %d the icon shows %q, want %q", size, picture, want)
		}
		if _, _, _, alpha := icon.At(0, 0).RGBA(); alpha != 0 {
			t.Errorf("at size %d the corner is not transparent", size)
		}
	}
}
