package rule

import (
	"cmp"
	"sync"

	"lifescope/life/internal/ruletables"
)

func tabledPresets() (presets []Preset) {
	for _, table := range ruletables.All() {
		presets = append(presets, Preset{table.Name, table.Description, tabled(table.File())})
	}
	return presets
}

// builtInTables holds them by the nameKey of each of their names.
var builtInTables = sync.OnceValue(func() map[string]ruletables.Table {
	byKey := map[string]ruletables.Table{}
	for _, table := range ruletables.All() {
		byKey[nameKey(table.Name)] = table
		byKey[nameKey(cmp.Or(table.OldName, table.Name))] = table
	}
	return byKey
})
