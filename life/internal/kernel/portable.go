package kernel

// add3 adds three one-bit numbers in each of the 64 columns.
func add3(a, b, c uint64) (sum, carry uint64) {
	partial := a ^ b
	return partial ^ c, a&b | partial&c
}

// columnSums adds the cells above and below each cell (the pair), and the whole column of three.
func columnSums(above, self, below uint64) (pairOnes, pairTwos, ones, twos uint64) {
	pairOnes, pairTwos = above^below, above&below
	return pairOnes, pairTwos, pairOnes ^ self, pairTwos | pairOnes&self
}

// rowBelow returns the row under y, which is empty past the span.
func rowBelow(src *Board, y int, rows span) uint64 {
	if y+1 < rows.to {
		return src[y+1]
	}
	return 0
}

// lifePortable runs B3/S23. A cell's neighbours are its own pair plus the columns
// to its left and right, so their number is ones + 2*twosA + 2*twosB + 4*fours.
func lifePortable(dst, src *Board, rows span, generations int) {
	for range generations {
		above, self := uint64(0), src[rows.from]
		for y := rows.from; y < rows.to; y++ {
			below := rowBelow(src, y, rows)
			pairOnes, pairTwos, columnOnes, columnTwos := columnSums(above, self, below)
			ones, twosA := add3(columnOnes<<1, columnOnes>>1, pairOnes)
			twosB, fours := add3(columnTwos<<1, columnTwos>>1, pairTwos)
			twoOrThree := (twosA ^ twosB) &^ fours
			dst[y] = twoOrThree & (ones | self)
			above, self = self, below
		}
		src = dst
	}
}

// lifeWithTrailPortable runs B3/S23 in place, and adds the cells of each generation to trail.
func lifeWithTrailPortable(cells, trail *Board, rows span, generations int) {
	for range generations {
		lifePortable(cells, cells, rows, 1)
		for y := rows.from; y < rows.to; y++ {
			trail[y] |= cells[y]
		}
	}
}

// totalisticPortable runs any Life-like rule: it counts as lifePortable does, and evaluates the rule's polynomial.
func totalisticPortable(dst, src *Board, rows span, generations int, t *terms) {
	for range generations {
		above, self := uint64(0), src[rows.from]
		for y := rows.from; y < rows.to; y++ {
			below := rowBelow(src, y, rows)
			pairOnes, pairTwos, columnOnes, columnTwos := columnSums(above, self, below)
			ones, twosA := add3(columnOnes<<1, columnOnes>>1, pairOnes)
			twosB, fours := add3(columnTwos<<1, columnTwos>>1, pairTwos)
			twos, carry := twosA^twosB, twosA&twosB
			four := func(i int) uint64 { return t[i][0] ^ self&t[i+1][0] ^ ones&(t[i+2][0]^self&t[i+3][0]) }
			dst[y] = four(0) ^ twos&four(4) ^ (fours^carry)&(four(8)^twos&four(12)) ^ fours&carry&(t[16][0]^self&t[17][0])
			above, self = self, below
		}
		src = dst
	}
}

// circuitPortable runs one generation of any rule: it fills the input planes, and the last gate writes dst.
func circuitPortable(dst, src *Board, rows span, planes []uint64, gates []gate) {
	above, self := uint64(0), src[rows.from]
	for y := rows.from; y < rows.to; y++ {
		below := rowBelow(src, y, rows)
		pairOnes, pairTwos, columnOnes, columnTwos := columnSums(above, self, below)
		ones, twosA := add3(columnOnes<<1, columnOnes>>1, pairOnes)
		twosB, fours := add3(columnTwos<<1, columnTwos>>1, pairTwos)
		for input, row := range [inputPlanes]uint64{
			above << 1, above, above >> 1, self << 1, self, self >> 1, below << 1, below, below >> 1,
			ones, twosA ^ twosB, fours ^ twosA&twosB, fours & twosA & twosB,
		} {
			planes[input*BoardSide+y] = row
		}
		above, self = self, below
	}
	plane := func(offset uint16) []uint64 { return planes[int(offset)+rows.from : int(offset)+rows.to] }
	for i, g := range gates {
		output, ifDead, ifAlive := plane(g[0]), plane(g[2]), plane(g[3])
		if i == len(gates)-1 {
			output = dst[rows.from:rows.to]
		}
		for y, selector := range plane(g[1]) {
			output[y] = ifAlive[y]&selector | ifDead[y]&^selector
		}
	}
}

// gatesPortable runs gates on some boards.
func gatesPortable(registers []Board, rows span, gates []gate) {
	for _, g := range gates {
		output, selector := &registers[g[0]/BoardSide], &registers[g[1]/BoardSide]
		ifDead, ifAlive := &registers[g[2]/BoardSide], &registers[g[3]/BoardSide]
		for y := rows.from; y < rows.to; y++ {
			output[y] = ifAlive[y]&selector[y] | ifDead[y]&^selector[y]
		}
	}
}

// liveRowsExceptPortable is liveRows for the cells of one board that are not on another.
func liveRowsExceptPortable(cells, except *Board) uint64 {
	var rest Board
	for y, row := range cells {
		rest[y] = row &^ except[y]
	}
	return liveRows(rest[:])
}

// differingRowsPortable returns a bit for each row in which two boards differ within some columns.
func differingRowsPortable(a, b *Board, columns uint64) uint64 {
	var difference Board
	for y, row := range a {
		difference[y] = (row ^ b[y]) & columns
	}
	return liveRows(difference[:])
}

// liveRows returns a bit for each row that is not empty.
func liveRows(rows []uint64) (live uint64) {
	for y, row := range rows {
		live |= (row | -row) >> 63 << y
	}
	return live
}

// gatherPortable fills dst with a tile and the margin from its eight neighbours, empties blank, and returns dst's live rows.
// The phases of further planes count on from 2.
func gatherPortable(dst, blank *Board, around *[9]*Phases, phase int) uint64 {
	tile := func(i int) *Tile { return TilePlane(around[i], phase/2, phase) }
	row := 0
	for band, rows := range [...]span{{TileSide - Margin, TileSide}, {0, TileSide}, {0, Margin}} {
		west, middle, east := tile(3*band), tile(3*band+1), tile(3*band+2)
		for y := rows.from; y < rows.to; y++ {
			dst[row] = west[y]>>TileSide | middle[y] | east[y]<<TileSide
			row++
		}
	}
	*blank = Board{}
	return liveRows(dst[:])
}

// scatterPortable stores the middle of next in dst. It returns the columns and rows
// in which that differs from earlier or from dst's old cells, and the live columns.
func scatterPortable(dst *Tile, next, earlier *Board) (columns, rows, live uint64) {
	for y, old := range dst {
		cells := next[y+Margin] & TileColumns
		changed := (cells ^ old) | (cells ^ earlier[y+Margin]&TileColumns)
		dst[y] = cells
		columns, live = columns|changed, live|cells
		rows |= (changed | -changed) >> 63 << y
	}
	return columns, rows, live
}

// joinPortable fills dst with four leaves and returns its live rows.
func joinPortable(dst *Board, quarters *[4]*Leaf) uint64 {
	for half := range 2 {
		west, east := quarters[2*half], quarters[2*half+1]
		for y := range west {
			dst[half*LeafSide+y] = uint64(west[y]) | uint64(east[y])<<LeafSide
		}
	}
	return liveRows(dst[:])
}
