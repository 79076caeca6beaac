package rule

import (
	"lifescope/life/internal/rulefile"
	"lifescope/life/internal/ruletables"
)

// TabledPresets returns the Tabled rules that need no file. The first call compiles them all, in some tens of milliseconds.
func TabledPresets() (presets []Preset) {
	for _, table := range ruletables.All() {
		presets = append(presets, Preset{table.Name, table.Description, tabled(table.File())})
	}
	return presets
}

func builtIn(name string) (rulefile.File, bool) {
	for _, table := range ruletables.All() {
		if key := nameKey(name); key == nameKey(table.Name) || table.OldName != "" && key == nameKey(table.OldName) {
			return table.File(), true
		}
	}
	return rulefile.File{}, false
}
