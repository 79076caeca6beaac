// Package script describes what a LifeViewer script asks for: an opening view,
// playback and labels. A script stands between [[ and ]] in a pattern's comments.
// Package pattern reads and writes it; every position here is on the plane.
package script

import "lifescope/life/plane"

// Script is the part of a script that lifescope understands.
type Script struct {
	View   View
	Labels []Label
	// Frame is the box from which the commands in the pattern's comments are measured.
	// Keep it as it was read: writing uses it to leave them in place when the pattern's box has changed.
	Frame plane.Rect
}

// View says how a pattern opens and plays. A zero field asks for nothing.
type View struct {
	Zoom    float64 // pixels a cell
	Centred bool    // Centre and its fractions are given
	Centre  plane.Cell
	// Where the middle of the view lies within Centre, from 0 up to 1.
	FractionX, FractionY float64
	AutoFit              bool // keep the whole pattern in view

	Rate      float64 // steps a second
	Step      int64   // generations a step
	AutoStart bool
	// These count from the pattern's own generation: advance to StartFrom on
	// opening, pause at Stop, and go back to the start on reaching Loop.
	StartFrom, Stop, Loop int64
	// The view moves this many cells a generation.
	TrackX, TrackY float64
}

// Label is text on the plane.
type Label struct {
	At    plane.Cell // the text is centred on this cell
	Text  string     // may have several lines
	Zoom  float64    // pixels a cell at which the text has its nominal size
	Size  int        // the nominal size in pixels; 0 for the usual one
	Fixed bool       // the text stays put while the view tracks
	// Style holds the other commands that applied to the label, such as its colour, so that they survive saving.
	Style string
}
