package native

// truth has a bit for each of the 512 blocks, numbered as in rule.Table.
type truth [8]uint64

// truthOf returns that of a gate, given those of its operands.
func truthOf(g gate, truths []truth) (t truth) {
	if g.op <= right {
		return sourceTruth(g, truths)
	}
	a, b := &truths[g.a], &truths[g.b]
	for i := range t {
		t[i] = g.op.apply(a[i], b[i])
	}
	return t
}

func (op operation) apply(a, b uint64) uint64 {
	switch op {
	case andNot:
		return a &^ b
	case or:
		return a | b
	case xor:
		return a ^ b
	}
	return a & b
}

// sourceTruth is truthOf for a row, or a shift of something that looks only at the middle column.
func sourceTruth(g gate, truths []truth) (t truth) {
	const middleColumn = 0b010_010_010
	for block := range 512 {
		var set uint64
		switch g.op {
		case row:
			set = uint64(block >> (3*g.a + 1) & 1)
		case left:
			set = truths[g.a].at(block << 1 & middleColumn)
		default:
			set = truths[g.a].at(block >> 1 & middleColumn)
		}
		t[block/64] |= set << (block % 64)
	}
	return t
}

func (t *truth) at(block int) uint64 { return t[block/64] >> (block % 64) & 1 }

// meets reports whether they share a block.
func (t *truth) meets(other *truth) bool {
	for i := range t {
		if t[i]&other[i] != 0 {
			return true
		}
	}
	return false
}

// covers reports whether t has every block of the other.
func (t *truth) covers(other *truth) bool {
	for i := range t {
		if other[i]&^t[i] != 0 {
			return false
		}
	}
	return true
}
