package viewport

import (
	"image"
	"math"

	"lifescope/life/plane"
	"lifescope/render"
)

// Frame is the part of the window that shows the plane.
type Frame struct {
	Size  image.Point // in device pixels
	Scale float64     // device pixels to a device-independent one
	// The rows of pixels over which controls float.
	Top, Bottom int
}

// fit returns a camera that shows all of area, clear of the controls.
func (f Frame) fit(area plane.Rect) render.Camera {
	camera := f.fitIn(f.Size, area)
	if box := camera.ScreenRect(area); area.Empty() || box.Min.Y >= f.Top && box.Max.Y <= f.Size.Y-f.Bottom {
		return camera
	}
	camera = f.fitIn(f.Size.Sub(image.Pt(0, f.Top+f.Bottom)), area)
	camera.Size = f.Size
	return camera.Pan(render.Vec{Y: float64((f.Top - f.Bottom) / 2)})
}

// fitIn makes a small pattern, or an empty plane, look as large on a dense screen as on any other.
func (f Frame) fitIn(size image.Point, area plane.Rect) render.Camera {
	camera := render.NewCamera(size).Fit(area)
	plain := render.NewCamera(image.Pt(int(float64(size.X)/f.Scale), int(float64(size.Y)/f.Scale))).Fit(area)
	if zoom := math.Floor(plain.Zoom * f.Scale); zoom > camera.Zoom {
		return camera.ZoomAbout(size.Div(2), zoom)
	}
	return camera
}
