package canvas

import "lifescope/game/internal/document"

// Show turns the canvas to another document, and drops all that it knew of the last.
func (v *Canvas) Show(d *document.Document) {
	v.Editor, v.Viewport = d.Editor, d.View
	v.gesture = gesture{}
	v.aim.byKeyboard, v.aim.floating = false, d.Editor.Floating()
	v.Forget()
}
