// Package lettering sets the labels of exported pictures in the window's fonts, and so in any script that the system has.
package lettering

import (
	"context"
	"image"
	"time"

	"lifescope/game/internal/system/fonts"
	"lifescope/game/internal/ui"
	"lifescope/render"
)

// New returns a Lettering for one goroutine, which may wait: for a font, until ctx ends.
func New(ctx context.Context) render.Lettering {
	finder := new(fonts.Finder)
	stencil := ui.NewStencil(finder)
	return func(line string, size int) *image.Alpha {
		for searching(finder, stencil.Lacking(line)) && ctx.Err() == nil {
			finder.Poll()
			time.Sleep(time.Millisecond)
		}
		return stencil.Mask(line, size)
	}
}

// searching asks for all the characters, and reports whether any is still being looked for.
func searching(finder *fonts.Finder, characters []rune) bool {
	waiting := false
	for _, r := range characters {
		_, known := finder.Face(r)
		waiting = waiting || !known
	}
	return waiting
}
