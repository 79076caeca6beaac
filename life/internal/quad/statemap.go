package quad

import "slices"

// StateMap gives cells other states. It remembers the last tree, and pays only for the parts of the next that differ.
type StateMap struct {
	// To is the new state for each old one. Cells in state 0 stay so.
	To [256]uint8

	from, to Square
	counted  *counted
}

// Apply returns t with its states mapped.
func (m *StateMap) Apply(t Tree, meter *Meter) (Tree, error) {
	if m.keeps(t.Highest()) {
		return t, nil
	}
	root := t.root.Square()
	if root.level != m.from.level {
		m.from, m.to = Square{}, Square{}
	}
	mapper := mapper{m, meter, map[*Node]Square{}}
	mapped := mapper.apply(root, m.from, m.to)
	if meter.Err() == nil {
		m.from, m.to = root, mapped
	}
	return meter.result(mapped)
}

// keeps reports that no state up to highest changes.
func (m *StateMap) keeps(highest uint8) bool {
	for state := highest; state > 0; state-- {
		if m.To[state] != state {
			return false
		}
	}
	return true
}

type mapper struct {
	*StateMap
	meter *Meter
	done  map[*Node]Square // for whole nodes
}

// apply maps a whole node. At the same place, the last tree had from, which became to.
func (m mapper) apply(s, from, to Square) Square {
	switch {
	case s.Empty() || m.keeps(s.node.highest):
		return s
	case s == from:
		return to
	}
	result, known := m.done[s.node]
	if known || !m.meter.Spend(costAt(s.node.core)) {
		return result
	}
	core := s.inner(s.node.core)
	from, to = from.toward(core), to.toward(core)
	if core.level == LeafLevel {
		result = m.applyToLeaf(core)
	} else {
		quarters, froms, tos := core.Quarters(), from.Quarters(), to.Quarters()
		for i, quarter := range quarters {
			quarters[i] = m.apply(quarter, froms[i], tos[i])
		}
		result = core.with(quarters)
	}
	result = s.withInner(core.level, result)
	m.done[s.node] = result
	return result
}

func (m mapper) applyToLeaf(s Square) Square {
	var scratch [MaxPlanes]Leaf
	mapped := Planes(scratch[:PlanesFor(slices.Max(m.To[:int(s.node.highest)+1]))])
	for y := range LeafSide {
		for state, cells := range s.Planes().Row(y) {
			mapped.Set(y, cells, m.To[state])
		}
	}
	return s.withPlanes(mapped)
}
