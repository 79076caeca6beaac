package rule

import "lifescope/life/plane"

// Neighbours returns the offsets of the cells that count as a cell's neighbours, row by row.
func (r Rule) Neighbours() (offsets []plane.Cell) {
	if r.family == Ranged {
		return r.Region().neighbours()
	}
	for bit := range 9 {
		if r.neighbourhood.mask()>>bit&1 != 0 {
			offsets = append(offsets, plane.Cell{X: int64(bit%3 - 1), Y: int64(bit/3 - 1)})
		}
	}
	return offsets
}
