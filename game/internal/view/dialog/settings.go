package dialog

import (
	"slices"
	"strings"

	"lifescope/game/internal/system/store"
	"lifescope/game/internal/text"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/view/skin"
	"lifescope/life"
	"lifescope/render"
)

const settingsRow, settingsGap, settingsLabel = 32, 12, 120

// settings edits the preferences. Every choice takes effect at once.
type settings struct {
	preferences *store.Preferences
	themes      []string // as they are stored
	themeLabels []string

	memory        ui.Field
	memoryEdited  bool // the text shown at first is rounded, and must not replace the limit
	memoryProblem string
}

func newSettings(preferences *store.Preferences) *settings {
	s := &settings{preferences: preferences}
	for _, theme := range render.Themes() {
		s.themes = append(s.themes, theme.Name)
		s.themeLabels = append(s.themeLabels, skin.Label(theme))
	}
	s.memory.Hint = text.Bytes(life.DefaultMaxMemory())
	if limit := preferences.Get().MaxMemory; limit != 0 {
		s.memory.SetText(text.Bytes(limit))
	}
	return s
}

func (s *settings) layout(c *ui.Context, openKeys func()) (closed bool) {
	box := ui.Dialog{
		Title: "Settings", Width: 460, Height: 6*(settingsRow+settingsGap) + 12,
		Buttons: []ui.Button{{Label: "Done", Kind: ui.Primary, Disabled: s.memoryProblem != ""}},
	}
	entered := false
	outcome := c.Dialog(box, func(body ui.Rect) {
		s.layoutChoices(c, &body)
		if c.Button(labelled(c, &body, "Keys"), ui.Button{ID: "settings.keys", Label: "Change keys, or use Golly's…", Kind: ui.Outlined}) {
			openKeys()
		}
		entered = s.layoutMemory(c, &body)
	})
	closed = outcome != ui.StillOpen || entered && s.memoryProblem == ""
	// Only now: on the way to "64 GiB", a limit of "64" would stop a running pattern.
	if limit, problem := parseMemory(s.memory.Text()); closed && s.memoryEdited && problem == "" {
		s.preferences.Change(func(settings *store.Settings) { settings.MaxMemory = limit })
	}
	return closed
}

// labelled takes a row from body, writes the label, and returns the room beside it.
func labelled(c *ui.Context, body *ui.Rect, label string) ui.Rect {
	row := body.CutTop(settingsRow)
	body.CutTop(settingsGap)
	c.Text(row.CutLeft(settingsLabel), label, ui.Body, c.Palette.Muted, ui.Left)
	return row
}

func (s *settings) layoutChoices(c *ui.Context, body *ui.Rect) {
	now := s.preferences.Get()
	choose := func(label string, options []string, current int, set func(settings *store.Settings, option int)) {
		if c.Choice(ui.ID("settings."+label), labelled(c, body, label), options, &current) {
			s.preferences.Change(func(settings *store.Settings) { set(settings, current) })
		}
	}
	second := map[bool]int{true: 1}
	choose("Theme", s.themeLabels, max(slices.Index(s.themes, now.Theme), 0),
		func(settings *store.Settings, option int) { settings.Theme = s.themes[option] })
	choose("Cells", []string{"Coloured by age", "Plain"}, second[now.Colouring == store.PlainColouring],
		func(settings *store.Settings, option int) {
			settings.Colouring = [...]string{"", store.PlainColouring}[option]
		})
	if now.KeySet != "" || now.Keys["run-or-pause"] != nil || now.Keys["step-forward"] != nil {
		c.Text(labelled(c, body, "Space bar"), "As set under Keys", ui.Body, c.Palette.Muted, ui.Left)
	} else {
		choose("Space bar", []string{"Runs and pauses", "Steps"}, second[now.SpaceSteps],
			func(settings *store.Settings, option int) { settings.SpaceSteps = option == 1 })
	}
	choose("Scrolling", []string{"Zooms (mouse)", "Pans (trackpad)"}, second[now.ScrollPans],
		func(settings *store.Settings, option int) { settings.ScrollPans = option == 1 })
}

func (s *settings) layoutMemory(c *ui.Context, body *ui.Rect) (entered bool) {
	row := labelled(c, body, "Memory limit")
	result := c.Field("settings.memory", row, &s.memory)
	s.memoryEdited = s.memoryEdited || result.Changed
	if result.Changed || result.Entered || result.Left {
		_, s.memoryProblem = parseMemory(s.memory.Text())
		// A half-typed amount is not yet a mistake.
		s.memory.Invalid = s.memoryProblem != "" && !result.Changed
	}
	note := ui.Rect{X: row.X, Y: row.Bottom() + 4, W: row.W, H: 20}
	switch {
	case s.memory.Invalid:
		c.Text(note, s.memoryProblem, ui.Small, c.Palette.Danger, ui.Left)
	case s.memoryProblem != "":
		c.Text(note, s.memoryProblem, ui.Small, c.Palette.Muted, ui.Left)
	default:
		c.Text(note, "Left empty, it is half of this computer's memory.", ui.Small, c.Palette.Muted, ui.Left)
	}
	return result.Entered
}

func parseMemory(typed string) (limit int64, problem string) {
	if strings.TrimSpace(typed) == "" {
		return 0, ""
	}
	limit, err := text.ParseBytes(typed)
	if err != nil || limit < store.MinMemory {
		return 0, "Give an amount such as 4 GiB, at least " + text.Bytes(store.MinMemory) + "."
	}
	return limit, ""
}
