package rule

import (
	"strings"
	"unicode"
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

// Presets returns the rules that have names, the best known first.
func Presets() []Preset {
	var presets []Preset
	for _, named := range namedRules() {
		// The tests parse every spelling.
		r, _ := parseConditions(named.spelling)
		presets = append(presets, Preset{named.name, named.description, r})
	}
	return presets
}

// Name returns the usual name of the rule, whatever its grid, or "" if it has none.
func (r Rule) Name() string {
	r.grid = grid{}
	spelling := strings.ToLower(r.String())
	for _, named := range namedRules() {
		if named.spelling == spelling {
			return named.name
		}
	}
	return ""
}

// spellingOf returns the rule that goes by a name.
func spellingOf(name string) (string, bool) {
	key := nameKey(name)
	for _, named := range namedRules() {
		if key == nameKey(named.name) || listed(named.aliases, key) {
			return named.spelling, true
		}
	}
	return "", false
}

// nameKey drops the case, spacing and punctuation in which spellings of a name differ.
func nameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '/' {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func listed(words, word string) bool {
	return word != "" && strings.Contains(" "+words+" ", " "+word+" ")
}
