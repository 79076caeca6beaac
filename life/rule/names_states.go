package rule

import "slices"

func namedGenerations() []namedRule {
	return []namedRule{
		{name: "Brian's Brain", spelling: "/2/3", description: "nearly everything is a spaceship"},
		{name: "Star Wars", spelling: "345/2/4", description: "fortresses that trade fire"},
		{name: "Frogs", spelling: "12/34/3", description: "hopping ships in a thin soup"},
		{name: "Sticks", spelling: "3456/2/6", description: "ships that leave rods behind"},
		{name: "Spirals", spelling: "2/234/5", description: "waves that curl up"},
		{name: "Lava", spelling: "12345/45678/8", description: "slow, molten flows"},
		{name: "Bloomerang", spelling: "234/34678/24", description: "soft, swelling curves"},
		{name: "Fireworks", spelling: "2/13/21", description: "bursts with long tails"},
	}
}

// AllPresets returns the well-known rules of every family: Life, its forms with marks, the rest of Presets, Generations,
// Larger than Life, and the built-in tables. The first call compiles those, in some tens of milliseconds.
func AllPresets() []Preset {
	plain := Presets()
	forms := []Preset{
		{"LifeHistory", "Life with a trail and marks", Rule{family: History}},
		{"LifeSuper", "Life with trails, marks and colours", Rule{family: Super}},
		{"LifeInvestigator", "Life with cells that kill or spawn", Rule{family: Investigator}},
	}
	return slices.Concat(plain[:1], forms, plain[1:], generationsPresets(), rangedPresets(), tabledPresets())
}

func generationsPresets() (presets []Preset) {
	for _, named := range namedGenerations() {
		// The tests parse every spelling.
		r, _ := parseBody(named.spelling)
		presets = append(presets, Preset{named.name, named.description, r})
	}
	return presets
}

func namedWithStates(name string) (Rule, bool) {
	spelling, named := generationsSpellings()[nameKey(name)]
	if !named {
		return Rule{}, false
	}
	r, err := parseBody(spelling)
	return r, err == nil
}

// nameWithStates is Name for a rule of more than two states, on the plane.
func (r Rule) nameWithStates() string {
	if r.family == Ranged {
		return r.rangedName()
	}
	if r.family == Tabled {
		return r.String()
	}
	if r.family != Generations {
		if base := r.Base().Name(); base != "" {
			return base + r.family.String()
		}
		return ""
	}
	spelling := r.String()
	for _, named := range namedGenerations() {
		if named.spelling == spelling {
			return named.name
		}
	}
	return ""
}
