package app

import (
	"lifescope/game/internal/system/store"
	"lifescope/game/internal/ui"
	"lifescope/game/internal/ui/command"
)

// bindKeys puts the keys of the settings in force.
func (a *App) bindKeys() {
	settings := a.work.settings()
	var set, own command.Keymap
	if settings.KeySet == store.GollyKeys {
		set = gollyKeys()
	}
	if len(settings.Keys) > 0 {
		own = command.Keymap{}
	}
	for name, stored := range settings.Keys {
		own[name] = nil
		for _, key := range stored {
			own[name] = append(own[name], ui.Chord(key))
		}
	}
	a.commands.Bind(set, own)
}

// gollyKeys gives each command that Golly also has the keys that Golly gives it at first, and then ours.
// Ctrl+K and Ctrl+T, which there only repeat K and T, stay with the palette and a new tab.
func gollyKeys() command.Keymap {
	set := command.Keymap{
		"settings": {"Ctrl+,", ","},
		"notes":    {"I", "Ctrl+I"},

		"undo":                  {"Z", "Ctrl+Z"},
		"redo":                  {"Shift+Z", "Ctrl+Shift+Z", "Ctrl+Y"},
		"paste":                 {"V", "Ctrl+V"},
		"select-all":            {"A", "Ctrl+A"},
		"select-nothing":        {"K", "Ctrl+Shift+A"},
		"shrink-to-fit":         {"S"},
		"fill-at-random":        {"Ctrl+5"},
		"advance-the-selection": {"Ctrl+Space", "Shift+N"},
		"rotate-right":          {">", "R"},
		"rotate-left":           {"<", "Shift+R"},
		"draw-tool":             {"F2", "D"},
		"select-tool":           {"F4"},
		"pan-tool":              {"F5"},

		"run-or-pause":    {"Enter"},
		"place-the-paste": {"Enter"},
		"step-forward":    {"Space", "Tab", "N"},
		"slower":          {"-", "_"},

		"zoom-in":           {"]", "Ctrl+]", "PageUp"},
		"zoom-out":          {"[", "Ctrl+[", "PageDown"},
		"1-pixel-a-cell":    {"1"},
		"2-pixels-a-cell":   {"2"},
		"4-pixels-a-cell":   {"4"},
		"8-pixels-a-cell":   {"8"},
		"16-pixels-a-cell":  {"6"},
		"32-pixels-a-cell":  {"3"},
		"fit-the-pattern":   {"F", "Ctrl+F"},
		"fit-the-selection": {"Shift+F", "Ctrl+Shift+F"},
		"go-to-the-origin":  {"M", "Ctrl+M"},
		"grid":              {"L", "Ctrl+L"},
		"keys-and-gestures": {"?", "H", "F1"},

		// These lose their usual keys to the above.
		"identify":                                   {"Shift+I"},
		"count-what-is-there-now":                    {"Alt+I"},
		"find-copies-of-an-object":                   {"Ctrl+F3"},
		"collision-preview":                          {"Shift+V"},
		"outcomes-nearby":                            {"Alt+O"},
		"colour-by-age-with-trails":                  {"Shift+A"},
		"search-the-library":                         {"/"},
		"next-phase-of-the-paste":                    {")", "."},
		"previous-phase":                             {"("},
		"next-paste-mode":                            {"Shift+M"},
		"measure":                                    {"Alt+M"},
		"invert-the-selection":                       {"Ctrl+Shift+I"},
		"select-the-object-at-the-pointer-or-cursor": {"Alt+A"},
		"mark-the-selected-cells":                    {"Alt+K"},
	}
	for _, digit := range "0123456789" {
		set["draw-in-state-"+string(digit)] = keys{ui.Alt.With(string(digit))}
	}
	return set
}
