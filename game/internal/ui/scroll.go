package ui

import "math"

const wheelStep = 56

// Scroll is the state of a scrolling area.
type Scroll struct {
	Offset float32
	grip   float32 // where on the thumb the pointer took hold
}

// Reveal scrolls as little as shows the part of the content from top to bottom.
func (s *Scroll) Reveal(top, bottom, viewHeight float32) {
	s.Offset = min(max(s.Offset, bottom-viewHeight), top)
}

// Scroll shows through r some content of the given height. It follows the
// keyboard's focus among the widgets that declare puts there.
func (c *Context) Scroll(id ID, r Rect, s *Scroll, height float32, declare func(content Rect)) {
	travel := max(height-r.H, 0)
	s.Offset = clamp(s.Offset-c.Wheel(id, r).Y*wheelStep, 0, travel)
	content := Rect{r.X, r.Y - s.Offset, r.W, height}
	c.focus.moved = false
	c.Clip(r, func() { declare(content) })
	if c.focus.moved {
		s.Reveal(c.focus.area.Y-content.Y-4, c.focus.area.Bottom()-content.Y+4, r.H)
	}
	if travel > 0 {
		c.scrollbar(scrollbarID(id), r.CutRight(10).Inset(0, 2), s, travel)
	}
}

func scrollbarID(id ID) ID { return id + ".bar" }

// ScrollKeys lets the keyboard scroll a view of the given height.
func (c *Context) ScrollKeys(s *Scroll, viewHeight float32) {
	s.Offset += wheelStep*float32(c.takeDirection("Up", "Down")) + 0.9*viewHeight*float32(c.takeDirection("PageUp", "PageDown"))
	switch { // Scroll keeps the offset within the content.
	case c.Take("Home"):
		s.Offset = 0
	case c.Take("End"):
		s.Offset = math.MaxFloat32
	}
}

func (c *Context) scrollbar(id ID, track Rect, s *Scroll, travel float32) {
	length := min(max(track.H*track.H/(track.H+travel), 24), track.H)
	slack := max(track.H-length, 1)
	thumb := Rect{track.X + 3, track.Y + slack*s.Offset/travel, 4, length}
	response := c.Interact(id, track)
	if response.Pressed {
		s.grip = c.Input.Pointer.Y - thumb.Y
		if s.grip < 0 || s.grip > length {
			s.grip = length / 2
		}
	}
	if response.Pressed || response.Held {
		s.Offset = clamp((c.Input.Pointer.Y-s.grip-track.Y)/slack, 0, 1) * travel
	}
	strength := float32(0.45)
	if response.Hovered || response.Held {
		thumb, strength = thumb.Inset(-1, 0), 0.9
	}
	c.FillRound(thumb, 3, Fade(c.Palette.Muted, strength))
}
