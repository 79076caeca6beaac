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
	w.preferences.Change(edit)
	w.applySettings()
}

func (w *workspace) applySettings() {
	now, before := w.preferences.Get(), w.applied
	first := before == nil
	if first || now.Speed != before.Speed {
		w.sim.SetSpeed(cmp.Or(sim.Speed(now.Speed), sim.DefaultSpeed))
	}
	if first || now.StepSize != before.StepSize {
		w.sim.SetStepSize(max(now.StepSize, 1))
	}
	if first || now.MaxMemory != before.MaxMemory {
		w.sim.Budget().SetLimit(now.MaxMemory)
		heap.Limit(w.sim.Budget().Limit(), windowHeap)
	}
	if first || previewOf(now) != previewOf(*before) {
		w.editor.SetPreview(previewOf(now))
	}
	if first || now.PauseWhenSettled != before.PauseWhenSettled {
		w.editor.SetPauseWhenSettled(now.PauseWhenSettled)
	}
	if first {
		w.applied = new(store.Settings)
	}
	*w.applied = now
}

// previewOf returns how far ahead the collision preview looks, or 0 if it is off.
func previewOf(s store.Settings) int64 {
	if !s.CollisionPreview {
		return 0
	}
	return cmp.Or(s.PreviewGenerations, defaultPreview)
}

func (w *workspace) setSpeed(speed sim.Speed) {
	w.change(func(s *store.Settings) { s.Speed = float64(speed) })
}

// Theme returns the chosen theme.
func (w *workspace) Theme() render.Theme {
	name := w.preferences.Get().Theme
	for _, theme := range render.Themes() {
		if theme.Name == name {
			return theme
		}
	}
	return render.Dark()
}

// Style returns how cells are drawn.
func (w *workspace) Style() render.Style {
	settings := w.preferences.Get()
	return render.Style{Theme: w.Theme(), Grid: !settings.HideGrid, Ages: settings.Colouring != store.PlainColouring}
}
