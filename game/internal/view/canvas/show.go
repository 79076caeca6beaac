package canvas

import (
	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/document/viewport"
)

func (v *Canvas) editor() *editor.Editor       { return v.Document().Editor }
func (v *Canvas) viewport() *viewport.Viewport { return v.Document().View }

// Switched drops all that the canvas knew of the document before this one.
func (v *Canvas) Switched() {
	v.gesture, v.measure, v.overview.dragging = gesture{}, measure{}, false
	v.labels = labels{}
	v.aim.byKeyboard, v.aim.floating = false, v.editor().Floating()
	v.states.listing, v.toolbar.symmetries.listing = false, false
	v.Forget()
}
