package rulebox

import "lifescope/life/rule"

// family is a page of the dialog. They are not rule.Family's, which say only what states mean.
type family int

const (
	lifeLikeFamily family = iota
	isotropicFamily
	generationsFamily
	marksFamily
	neighboursFamily
	mapFamily
	wolframFamily
	rangedFamily
	fileFamily
	gridFamily
	familyCount
)

func familyOf(r rule.Rule) family {
	_, isWolfram := r.Wolfram()
	switch {
	case r.Family() == rule.Tabled:
		return fileFamily
	case r.Family() == rule.Ranged:
		return rangedFamily
	case r.Family() == rule.Generations:
		return generationsFamily
	case r.Family() != rule.TwoState:
		return marksFamily
	case isWolfram:
		return wolframFamily
	case r.IsMap():
		return mapFamily
	case len(r.Neighbours()) < 8:
		return neighboursFamily
	}
	if c, _ := conditionsOf(r); c.byArrangement() {
		return isotropicFamily
	}
	return lifeLikeFamily
}

// example is a rule or, among the grids, a suffix for any rule.
type example struct{ name, spelling, description string }

// page is what the dialog shows of a family.
type page struct {
	name, notation string
	examples       []example
}

// pages puts the named rules first, and then examples of what no name covers.
func pages() [familyCount]page {
	all := unnamedExamples()
	var named [familyCount][]example
	for _, preset := range rule.AllPresets() {
		f := familyOf(preset.Rule)
		named[f] = append(named[f], example{preset.Name, preset.Rule.String(), preset.Description})
	}
	for f := range all {
		all[f].examples = append(named[f], all[f].examples...)
	}
	return all
}

func unnamedExamples() [familyCount]page {
	const lifeAsMap = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA"
	return [...]page{
		lifeLikeFamily: {"Life-like", "After B, the numbers of live neighbours that give birth; after S, those that let a cell survive.", nil},
		isotropicFamily: {"Isotropic", "Letters after a number pick arrangements of the neighbours, and a minus leaves them out.", []example{
			{"LeapLife", "B2n3/S23-q", "close to Life, with ships of its own"},
			{"Salad", "B2i34c/S2-i3", "a soup that soon settles"},
			{"Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", "leaves small, sturdy flakes"},
		}},
		generationsFamily: {"Generations", "Survival, birth, and the number of states. Dead cells fade through the states past 1.", nil},
		marksFamily: {"Trails and marks", "Put History, Super or Investigator after any two-state rule.", []example{
			{"HighLifeHistory", "B36/S23History", "HighLife with a trail and marks"},
		}},
		neighboursFamily: {"Hex, von Neumann", "End a rule in H for 6 neighbours, or in V for 4. Hexagonal rules take the letters o, m and p.", []example{
			{"Hexagonal Life", "B2/S34H", "settles into small oscillators"},
			{"Hexagonal isotropic", "B2o/S2m34H", "two parents that touch each other"},
			{"Hexagonal frost", "B1/S0123456H", "one cell grows a snowflake"},
			{"Von Neumann parity", "B13/S13V", "every pattern makes four copies"},
			{"Von Neumann maze", "B1/S012V", "grows straight corridors"},
		}},
		mapFamily: {"MAP", "MAP, and in base64 a bit for every arrangement of a cell and its neighbours.", []example{
			{"Toom's rule", "MAPAwM/Pw", "a vote among a cell, its north and its east"},
			{"Sideways parity", "MAPAP//AA", "one cell draws Pascal's triangle"},
			{"Life as a map", lifeAsMap, "all 512 cases, to change one by one"},
		}},
		wolframFamily: {"Wolfram", "W and an even number up to 254. Each row grows from the one above.", []example{
			{"Rule 30", "W30", "chaos from a single cell"},
			{"Rule 110", "W110", "gliders that can compute"},
			{"Rule 90", "W90", "Sierpinski's triangle"},
			{"Rule 150", "W150", "another nested pattern"},
			{"Rule 54", "W54", "particles in a regular background"},
		}},
		rangedFamily: {"Larger than Life", "Range, states, whether the middle counts, survival, birth and shape; or HROT's lists of counts.", nil},
		fileFamily:   {"Rule files", "A table or tree, by its name. Drop a .rule file on the window to install it.", nil},
		gridFamily: {"Grids", "A colon, a letter and the size follow the rule. These keep the rule above.", []example{
			{"Unbounded plane", "", "no edge at all"},
			{"Bounded plane", ":P64,64", "nothing lives beyond the edge"},
			{"Torus", ":T64,64", "opposite edges join"},
			{"Shifted torus", ":T64+16,64", "top and bottom join with a shift"},
			{"Klein bottle", ":K64*,64", "top and bottom join mirrored"},
			{"Cross-surface", ":C64,64", "both pairs of edges join mirrored"},
			{"Sphere", ":S64", "top joins left, and bottom joins right"},
			{"Tube", ":T0,64", "endless sideways; top and bottom join"},
		}},
	}
}
