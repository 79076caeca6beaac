package game

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"lifescope/game/internal/ui"
)

// textureLife is for how many painted frames an unused texture is kept.
const textureLife = 600

// painter is a ui.Painter for the graphics card. Masks and small pictures share
// Ebitengine's atlas, so that the whole interface takes a few draw calls.
type painter struct {
	screen   *ebiten.Image
	frame    int
	white    *ebiten.Image
	masks    map[*image.Alpha]*texture
	pictures map[*ui.Picture]*texture
}

type texture struct {
	image    *ebiten.Image
	version  uint64
	lastUsed int
}

func (p *painter) paint(screen *ebiten.Image, c *ui.Context) {
	if p.white == nil {
		// The middle of a larger image, so that stretching it never samples a neighbour in the atlas.
		white := ebiten.NewImage(3, 3)
		white.Fill(color.White)
		p.white = white.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
		p.masks, p.pictures = map[*image.Alpha]*texture{}, map[*ui.Picture]*texture{}
	}
	p.screen = screen
	p.frame++
	c.Paint(p)
	if p.frame%textureLife == 0 {
		sweep(p.masks, p.frame-textureLife)
		sweep(p.pictures, p.frame-textureLife)
	}
}

func sweep[K comparable](textures map[K]*texture, unusedSince int) {
	for key, t := range textures {
		if t.lastUsed <= unusedSince {
			t.image.Deallocate()
			delete(textures, key)
		}
	}
}

// Fill stretches a white pixel over dst.
func (p *painter) Fill(dst image.Rectangle, col color.RGBA) {
	p.draw(dst, p.white, p.white.Bounds(), col)
}

// Mask draws a white copy of the mask, tinted.
func (p *painter) Mask(dst image.Rectangle, mask *image.Alpha, from image.Point, col color.RGBA) {
	t := p.masks[mask]
	if t == nil {
		t = &texture{image: ebiten.NewImageFromImage(mask)}
		p.masks[mask] = t
	}
	t.lastUsed = p.frame
	p.draw(dst, t.image, dst.Sub(dst.Min).Add(from), col)
}

// Picture uploads the picture if it has changed, and draws it.
func (p *painter) Picture(dst image.Rectangle, picture *ui.Picture, from image.Point) {
	bounds := picture.Image.Rect
	t := p.pictures[picture]
	if t == nil || t.image.Bounds() != bounds {
		if t != nil {
			t.image.Deallocate()
		}
		// Pictures that are large or redrawn would only churn the atlas.
		options := &ebiten.NewImageOptions{Unmanaged: picture.Version > 0 || bounds.Dx() > 256}
		t = &texture{image: ebiten.NewImageWithOptions(bounds, options), version: ^picture.Version}
		p.pictures[picture] = t
	}
	if t.version != picture.Version {
		t.image.WritePixels(picture.Image.Pix)
	}
	t.version, t.lastUsed = picture.Version, p.frame
	p.draw(dst, t.image, dst.Sub(dst.Min).Add(from), color.RGBA{0xff, 0xff, 0xff, 0xff})
}

func (p *painter) draw(dst image.Rectangle, source *ebiten.Image, part image.Rectangle, tint color.RGBA) {
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(dst.Dx())/float64(part.Dx()), float64(dst.Dy())/float64(part.Dy()))
	options.GeoM.Translate(float64(dst.Min.X), float64(dst.Min.Y))
	options.ColorScale.Scale(float32(tint.R)/0xff, float32(tint.G)/0xff, float32(tint.B)/0xff, float32(tint.A)/0xff)
	if part != source.Bounds() {
		source = source.SubImage(part).(*ebiten.Image)
	}
	p.screen.DrawImage(source, &options)
}
