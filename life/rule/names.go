package rule

import (
	"strings"
	"sync"
)

// Preset is a well-known rule.
type Preset struct {
	Name        string
	Description string // a few words on how it behaves
	Rule        Rule
}

type namedRule struct{ name, spelling, description, aliases string }

func namedRules() []namedRule {
	return []namedRule{
		{"Life", "b3/s23", "Conway's original", "conway conwayslife conwaylife gameoflife conwaysgameoflife"},
		{"HighLife", "b36/s23", "like Life, with a small replicator", ""},
		{"Day & Night", "b3678/s34678", "live and dead cells behave alike", "dayandnight"},
		{"Seeds", "b2/s", "nothing survives, yet it explodes", ""},
		{"Life without Death", "b3/s012345678", "blots of ink that grow ladders", "lwod flakes inkspot"},
		{"Maze", "b3/s12345", "grows winding corridors", ""},
		{"Mazectric", "b3/s1234", "grows long, straight corridors", ""},
		{"Replicator", "b1357/s1357", "every pattern copies itself", ""},
		{"Fredkin", "b1357/s02468", "every pattern copies itself and stays", ""},
		{"2x2", "b36/s125", "blocks of four act as single cells", ""},
		{"34 Life", "b34/s34", "many small oscillators", ""},
		{"Morley", "b368/s245", "slow ships and puffers", "move"},
		{"Diamoeba", "b35678/s5678", "diamonds with restless edges", ""},
		{"Amoeba", "b357/s1358", "shapeless, churning blobs", ""},
		{"Anneal", "b4678/s35678", "noise melts into smooth regions", "twistedmajority"},
		{"Coral", "b3/s45678", "slow, branching growth", ""},
		{"Coagulations", "b378/s235678", "spreads and leaves clots", ""},
		{"Assimilation", "b345/s4567", "settles into solid diamonds", ""},
		{"Walled Cities", "b45678/s2345", "chaos inside stable walls", ""},
		{"Gnarl", "b1/s1", "one cell grows a fractal", ""},
		{"Serviettes", "b234/s", "grows lace", "persianrug"},
		{"Long Life", "b345/s5", "oscillators of very long period", ""},
		{"Stains", "b3678/s235678", "settles into large blots", ""},
		{"Live Free or Die", "b2/s0", "only lone cells survive", ""},
		{"DryLife", "b37/s23", "like Life, but slowly explodes", ""},
		{"Pedestrian Life", "b38/s23", "like Life, with natural guns", ""},
		{"EightLife", "b3/s238", "like Life, and full cells survive", "pulsarlife"},
		{"HoneyLife", "b38/s238", "like Life, rich in beehives", ""},
		{"DotLife", "b3/s023", "like Life, and lone cells survive", ""},
		{"LowDeath", "b368/s238", "like HighLife, with another replicator", ""},
		{"Flock", "b3/s12", "soon settles into dominoes", ""},
		{"tlife", "b3/s2-i34q", "the T-tetromino is a spaceship", ""},
		{"Just Friends", "b2-a/s12", "two parents that do not touch", ""},
	}
}

// Presets returns the two-state rules that have names, the best known first.
func Presets() []Preset { return presetsOf(namedRules(), parseConditions) }

func presetsOf(rules []namedRule, parse func(lowerCase string) (Rule, error)) (presets []Preset) {
	for _, named := range rules {
		r, _ := parse(strings.ToLower(named.spelling)) // The tests parse every spelling.
		presets = append(presets, Preset{named.name, named.description, r})
	}
	return presets
}

// Name returns the usual name of the rule, whatever its grid, or "" if it has none.
func (r Rule) Name() string {
	r.grid = grid{}
	if r.family != TwoState {
		return r.nameWithStates()
	}
	return r.nameAmong(namedRules())
}

func (r Rule) nameAmong(rules []namedRule) string {
	spelling := r.String()
	for _, named := range rules {
		if strings.EqualFold(named.spelling, spelling) {
			return named.name
		}
	}
	return ""
}

// otherNames are read, but are too little known to be offered or used in messages.
// Majority is left out, as programs disagree on it, and Blinkers, as it is more often a title.
func otherNames() map[string]string {
	return map[string]string{
		"2x2 2": "b3678/s1258", "AntiLife": "b0123478/s01234678", "Bacteria": "b34/s456", "Blinker Life": "b36/s235",
		"Castles": "b3678/s135678", "Cheerios": "b35678/s34567", "Corrosion of Conformity": "b3/s124",
		"Dance": "b34/s35", "DrighLife": "b367/s23", "DryFlock": "b37/s12", "DryLife without Death": "b37/s012345678",
		"EightFlock": "b3/s128", "Electrified Maze": "b45/s12345", "Feux": "b1358/s0247", "Gems": "b3457/s4568",
		"Gems Minor": "b34578/s456", "Geology": "b3578/s24678", "Grounded Life": "b35/s23", "H-trees": "b1/s012345678",
		"HighFlock": "b36/s12", "Holstein": "b35678/s4678", "HoneyFlock": "b38/s128", "Iceballs": "b25678/s5678",
		"InverseLife": "b0123478/s34678", "Invertamaze": "b028/s0124", "IronLife": "b36/s238", "Lifeguard 2": "b3/s4567",
		"LowLife": "b3/s13", "Maze with Mice": "b37/s12345", "Mazectric with Mice": "b37/s1234",
		"Neon Blobs": "b08/s4", "Oils": "b014/s2", "Pedestrian Flock": "b38/s12", "Persian Rugs": "b234/s",
		"Plow World": "b378/s012345678", "Pseudo Life": "b357/s238", "Replicator 2": "b1357/s02468",
		"Rings 'n' Slugs": "b56/s14568", "Slow Blob": "b367/s125678", "Snakeskin": "b1/s134567", "SnowLife": "b3/s1237",
		"Star Trek": "b3/s0248", "Vote": "b5678/s45678", "Vote 4/5": "b4678/s35678",

		"Conway++": "b3/s234c", "Goat Flock": "b2in3/s123a", "LeapLife": "b2n3/s23-q", "Salad": "b2i34c/s2-i3",
		"Snowflakes": "b2ci3ai4c8/s02ae3eijkq4iz5ar6i7e", "tDryLife": "b37/s2-i34q", "tHighLife": "b36/s2-i34q",
	}
}

// These hold the named rules of each kind, in lower case and by nameKey.
var (
	spellings = sync.OnceValue(func() map[string]string {
		byKey := byNameKey(namedRules())
		for name, spelling := range otherNames() {
			byKey[nameKey(name)] = spelling
		}
		return byKey
	})
	generationsSpellings = sync.OnceValue(func() map[string]string { return byNameKey(namedGenerations()) })
	rangedSpellings      = sync.OnceValue(func() map[string]string { return byNameKey(namedRanged()) })
)

func byNameKey(rules []namedRule) map[string]string {
	byKey := map[string]string{}
	for _, named := range rules {
		for _, name := range append(strings.Fields(named.aliases), named.name) {
			byKey[nameKey(name)] = strings.ToLower(named.spelling)
		}
	}
	return byKey
}

// IsName reports whether the text is the name of a rule that needs no file. It is far quicker than a ParseAny that fails.
func IsName(text string) bool {
	key := nameKey(text)
	_, tabled := builtInTables()[key]
	return tabled || spellings()[key] != "" || generationsSpellings()[key] != "" || rangedSpellings()[key] != ""
}

// nameKey drops the case, spacing and punctuation in which spellings of a name differ.
// A sign at either end makes another name, as in Conway++.
func nameKey(name string) string {
	name = strings.Trim(strings.ToLower(name), "\"'“”‘’`()[].,;! ")
	if strings.Trim(name, "-_+&") != name {
		return name
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '×':
			return 'x'
		case strings.ContainsRune(" -_+&'’`´.,", r):
			return -1
		}
		return r
	}, name)
}
