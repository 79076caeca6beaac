package canvas

import (
	"errors"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
	"lifescope/life"
)

// Hints says what can be done on the canvas just now, the most useful first. One whose key is unbound is "".
func (v *Canvas) Hints() []string {
	hint := v.Commands.Hint
	keys, rotates, cancels := hint(command.Help, "shows all keys"), hint(command.Rotate, "rotates"), hint(command.Cancel, "cancels")
	flips := hint(command.Flip, "flips")
	if across := v.Commands.Key(command.Flip); across != "" && v.Commands.Key(command.FlipY) != "" {
		flips = across + " and " + hint(command.FlipY, "flip")
	}
	tool, modes := v.editor().Tool(), hint(command.PasteMode, "changes the mode")
	adds, subtracts := ui.Chord("Ctrl+drag").Label()+" adds", ui.Chord("Ctrl+Shift+drag").Label()+" subtracts"
	switch {
	case v.measure.on:
		return v.measureHints()
	case errors.Is(v.editor().PreviewError(), life.ErrMemoryLimit):
		return []string{"Click to place", "too large to preview within the memory limit", cancels}
	case v.editor().Parked():
		return []string{"Click to place", "drag to move", v.timingHint(), v.laneHint(), hint(command.Park, "follows the pointer again"), rotates, flips, modes, cancels}
	case v.editor().Floating():
		return []string{"Click to place", rotates, flips, v.timingHint(), v.laneHint(), hint(command.Preview, "previews"), "right-click parks", modes, cancels}
	case v.labelHints() != nil:
		return v.labelHints()
	case v.editor().Picking():
		return []string{"Click a cell to take its state", cancels}
	case v.editor().SelectMode() != editor.Replace:
		return v.amendingHints()
	case v.editor().Spanning():
		return []string{v.Commands.FamilyHint("Move the cursor", "draw it out"), hint(command.ToggleCell, "ends it"), cancels}
	case tool.Draws() && tool != editor.Draw && !v.Coarse():
		return v.drawingHints()
	case v.aim.byKeyboard:
		return []string{hint(command.ToggleCell, "toggles the cell"), v.Commands.FamilyHint("Select from the cursor", "select"), keys}
	case !v.editor().Bystanders().Empty():
		return []string{"Hatched cells are not part of the selection", "Shift+click takes them in", keys}
	case tool == editor.Select && v.editor().Selection().Empty():
		return []string{"Drag to select", "double-click selects an object", keys}
	case tool == editor.Select && v.editor().Region().Ragged():
		return []string{"Drag the selection to move it", adds, subtracts, v.timingHint(), v.laneHint(), rotates, keys}
	case tool == editor.Select:
		return []string{"Drag the selection to move it, or a handle to resize it", v.timingHint(), v.laneHint(), adds, subtracts, "Shift+click extends it", rotates, hint(command.Identify, "identifies"), keys}
	case tool == editor.Pan:
		return []string{"Drag to pan", hint(command.Fit, "fits the pattern"), keys}
	case v.Coarse():
		return []string{"Too small to draw: dragging pans", "zoom in to draw", keys}
	case !v.editor().Selection().Empty():
		return []string{"Click or drag to draw", "the select tool drags the selection", hint(command.Rotate, "rotates it"), keys}
	case v.editor().HasStates():
		return []string{"Click or drag to draw", hint(command.PickState, "picks a cell's state"), "Shift+drag selects", keys}
	}
	return []string{"Click or drag to draw", "right-drag pans", "Shift+drag selects", keys}
}

func (v *Canvas) amendingHints() []string {
	do := "add"
	if v.editor().SelectMode() == editor.Subtract {
		do = "subtract"
	}
	return []string{
		"Drag to " + do + " an area", "double-click to " + do + " an object", v.Commands.FamilyHint("Select from the cursor", do),
		v.Commands.Hint(command.SelectMode, "changes the mode"), v.Commands.Hint(command.Cancel, "ends it"),
	}
}

func (v *Canvas) drawingHints() []string {
	hint := v.Commands.Hint
	starts, erases := hint(command.ToggleCell, "starts one at the cursor"), hint(command.Erase, "erases instead")
	if v.editor().Erasing() {
		erases = hint(command.Erase, "draws instead")
	}
	switch v.editor().Tool() {
	case editor.Flood:
		return []string{"Click a closed space to fill it, or drawn cells to erase all that touch", "a fill stays inside the selection"}
	case editor.Line:
		return []string{"Drag a line", "then Shift straightens it", starts, erases}
	}
	return []string{"Drag a rectangle", "then Shift makes it square", starts, erases}
}
