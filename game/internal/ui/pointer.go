package ui

import "time"

const (
	doubleClickTime  = 400 * time.Millisecond
	doubleClickReach = 4
)

// Response says what the pointer did to a widget in this tick. A tap between
// two ticks is Pressed and Released at once, and never Held.
type Response struct {
	Hovered       bool
	Pressed       bool // the left button went down on it
	Held          bool // and is still down, wherever the pointer is now
	Released      bool // and has come up, wherever the pointer is now
	Clicked       bool // it came up over the widget
	DoubleClicked bool // this press is the second of two
	OtherPressed  bool // the right or middle button went down on it
	Other         bool // and is still held
}

// region is a part of the window that takes the pointer, the wheel or both.
type region struct {
	id             ID
	area           Rect
	layer          Layer
	pointer, wheel bool
}

// pointerState finds what is under the pointer among the regions of the last
// tick, since those of this one are not all known until it ends.
type pointerState struct {
	regions          []region
	hovered, wheeled ID

	active                    ID
	button, postponed         Buttons
	pressed, released, double bool

	lastPress struct {
		id   ID
		at   Point
		when time.Time
	}
}

func (p *pointerState) begin(in Input) {
	under := p.topmost(in.Pointer, func(r region) bool { return r.pointer })
	p.hovered, p.wheeled = under.id, p.topmost(in.Pointer, func(r region) bool { return r.wheel }).id
	p.regions = p.regions[:0]

	pressed := in.Pressed | p.postponed
	p.pressed, p.double, p.postponed = false, false, 0
	if p.button == 0 && pressed != 0 {
		p.press(pressed&-pressed, under, in)
	} else {
		// A release and a new press within one tick are told in two.
		p.postponed = pressed & p.button
	}
	p.released = p.button != 0 && (in.Down&p.button == 0 || p.postponed != 0)
}

func (p *pointerState) press(button Buttons, under region, in Input) {
	p.active, p.button, p.pressed = p.hovered, button, true
	last := &p.lastPress
	near := Rect{X: last.at.X, Y: last.at.Y}.Inset(-doubleClickReach, -doubleClickReach).Contains(in.Pointer)
	second := button == LeftButton && near && in.Now.Sub(last.when) < doubleClickTime
	p.double = second && last.id == p.active
	if second && !p.double && (under.layer == Backdrop || under.id == outsideDialog) {
		// A double-click on what has just closed must not land behind it, nor one on what opens a dialog dismiss it.
		p.active = ""
	}
	last.id, last.at, last.when = p.active, in.Pointer, in.Now
	if second || button != LeftButton {
		last.when = time.Time{}
	}
}

func (p *pointerState) end() {
	if p.released {
		p.active, p.button = "", 0
	}
}

func (p *pointerState) topmost(at Point, takes func(region) bool) region {
	var top region
	for _, r := range p.regions {
		if takes(r) && r.layer >= top.layer && r.area.Contains(at) {
			top = r
		}
	}
	return top
}

func (c *Context) addRegion(id ID, r Rect, pointer, wheel bool) {
	c.pointer.regions = append(c.pointer.regions, region{id, r.Intersect(c.clip), c.layer, pointer, wheel})
}

// Interact makes r answer to the pointer, above all that was declared before it.
func (c *Context) Interact(id ID, r Rect) Response {
	c.addRegion(id, r, true, false)
	p := &c.pointer
	response := Response{Hovered: p.hovered == id && (p.button == 0 || p.active == id)}
	switch {
	case p.button == 0 || p.active != id:
	case p.button == LeftButton:
		response.Pressed, response.DoubleClicked = p.pressed, p.double
		response.Held, response.Released = !p.released, p.released
		response.Clicked = p.released && response.Hovered
	default:
		response.OtherPressed, response.Other = p.pressed, !p.released
	}
	return response
}

// Wheel returns how far the wheel turned over r.
func (c *Context) Wheel(id ID, r Rect) Point {
	c.addRegion(id, r, false, true)
	if c.pointer.wheeled != id {
		return Point{}
	}
	return c.Input.Wheel
}

// Shield keeps the pointer and the wheel from whatever lies under r.
func (c *Context) Shield(r Rect) { c.addRegion("", r, true, true) }

// Reachable returns the middle of each widget of the last tick that a click there would reach.
func (c *Context) Reachable() (middles []Point) {
	for _, r := range c.pointer.regions {
		if top := c.pointer.topmost(r.area.Middle(), func(r region) bool { return r.pointer }); r.id != "" && top == r {
			middles = append(middles, r.area.Middle())
		}
	}
	return middles
}

// Find returns where a widget was in the last tick.
func (c *Context) Find(id ID) (Rect, bool) {
	for _, r := range c.pointer.regions {
		if r.id == id {
			return r.area, true
		}
	}
	return Rect{}, false
}
