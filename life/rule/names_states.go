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

func namedRanged() []namedRule {
	return []namedRule{
		{"Bosco's rule", "R5,C0,M1,S34..58,B34..45,NM", "round bugs that crawl in any direction", "bosco bugs"},
		{"Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM", "larger, smoother bugs", ""},
		{"Globe", "R8,C0,M0,S163..223,B74..252,NM", "a seed swells into a striped ball", ""},
		{"Majorly", "R7,C0,M1,S113..225,B113..225,NM", "a vote that rounds every border", ""},
		{"Waffle", "R7,C0,M1,S100..200,B75..170,NM", "grows a woven lattice", ""},
		{"Modern Art", "R10,C255,M1,S2..3,B3..3,NM", "blocks of slowly fading colour", ""},
		{"Minibugs", "R2,C0,S6-9,B7-8", "small, quick ships", ""},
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
	return slices.Concat(plain[:1], forms, plain[1:], presetsOf(namedGenerations(), parseBody), presetsOf(namedRanged(), parseRangedBody), tabledPresets())
}

func namedWithStates(name string) (Rule, bool) {
	spelling, named := generationsSpellings()[nameKey(name)]
	if !named {
		return Rule{}, false
	}
	r, err := parseBody(spelling)
	return r, err == nil
}

// nameWithStates is Name for a rule of any family but the first, on the plane.
func (r Rule) nameWithStates() string {
	switch r.family {
	case Ranged:
		return r.nameAmong(namedRanged())
	case Generations:
		return r.nameAmong(namedGenerations())
	case Tabled:
		return r.String()
	}
	if base := r.Base().Name(); base != "" {
		return base + r.family.String()
	}
	return ""
}
