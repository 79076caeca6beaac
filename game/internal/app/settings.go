package app

import (
	"cmp"

	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/system/heap"
	"lifescope/game/internal/system/store"
	"lifescope/render"
)

const (
	defaultPreview = 100       // generations
	windowHeap     = 160 << 20 // bytes, for fonts, pictures and thumbnails
)

// change alters the settings, which are the one truth for all that they hold, and acts on them at once.
func (w *workspace) change(edit func(*store.Settings)) {
	w.session.Preferences.Change(edit)
	w.applySettings()
}

func (w *workspace) applySettings() {
	now := w.settings()
	if now.MaxMemory != w.maxMemory {
		w.limitMemory(now.MaxMemory)
	}
	ed := w.editor()
	ed.SetPauseWhenSettled(now.PauseWhenSettled)
	ed.SetPreview(previewOf(now))
}

// limitMemory takes the limit as it is set, where 0 is the usual one.
func (w *workspace) limitMemory(bytes int64) {
	w.maxMemory = bytes
	w.session.Budget.SetLimit(bytes)
	heap.Limit(w.session.Budget.Limit(), windowHeap)
}

// previewOf returns how far ahead the collision preview looks, or 0 if it is off.
func previewOf(s store.Settings) int64 {
	if !s.CollisionPreview {
		return 0
	}
	return cmp.Or(s.PreviewGenerations, defaultPreview)
}

// setSpeed sets the current tab's speed, and that of tabs to come.
func (w *workspace) setSpeed(speed sim.Speed) {
	w.sim().SetSpeed(speed)
	w.change(func(s *store.Settings) { s.Speed = float64(speed) })
}

// setStepSize is like setSpeed.
func (w *workspace) setStepSize(n int64) {
	w.sim().SetStepSize(n)
	w.change(func(s *store.Settings) { s.StepSize = n })
}

// Theme returns the chosen theme.
func (w *workspace) Theme() render.Theme {
	name := w.settings().Theme
	for _, theme := range render.Themes() {
		if theme.Name == name {
			return theme
		}
	}
	return render.Dark()
}

// Style returns how cells are drawn.
func (w *workspace) Style() render.Style {
	settings := w.settings()
	return render.Style{Theme: w.Theme(), Grid: !settings.HideGrid, Ages: settings.Colouring != store.PlainColouring}
}
