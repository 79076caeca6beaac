package kernel

import (
	"math/bits"

	"lifescope/life/plane"
)

// Ship is a speck that moves as a stream does, such as a glider.
type Ship struct {
	Corner  plane.Cell
	Cells   uint64 // as for a speck
	Heading int    // the number of its bit in Headings
}

// ShipSide is the most that a Ship's width and height can be, in any phase.
const ShipSide = speckSide

// displacement is travel as a Cell.
func displacement(heading int) plane.Cell {
	dx, dy := travel(heading)
	return plane.Cell{X: int64(dx), Y: int64(dy)}
}

// LoneShips reports whether every cell of the tile around[4] belongs to a Ship that stands clear of all else. It appends
// those whose first cell is in the tile, with their corners from the tile's. Two such with the same heading never touch.
func (m *Machine) LoneShips(ships []Ship, around *[9]*Phases, phase int) (_ []Ship, ok bool) {
	var board Board
	m.gather(&board, &m.boards[1], around, phase)
	rest := board
	for y := Margin; y < Margin+TileSide; y++ {
		for rest[y]&TileColumns != 0 {
			cell := plane.Cell{X: int64(bits.TrailingZeros64(rest[y] & TileColumns)), Y: int64(y)}
			ship, ok := m.loneShipAt(&board, cell)
			if !ok {
				return ships, false
			}
			for row := range int(ship.bounds().Height()) {
				rest[int(ship.Corner.Y)+row] &^= uint64(ship.Row(row)) << ship.Corner.X
			}
			if ship.Corner.Y == cell.Y && ship.Corner.X+int64(bits.TrailingZeros64(ship.Cells)) == cell.X {
				ship.Corner = ship.Corner.Sub(plane.Cell{X: Margin, Y: Margin})
				ships = append(ships, ship)
			}
		}
	}
	return ships, true
}

func (m *Machine) loneShipAt(board *Board, cell plane.Cell) (ship Ship, ok bool) {
	ship = shipWithin(board, plane.Span(cell, cell).Grow(speckSide-1))
	box, moved, sway := ship.bounds(), ship, int64(0)
	for range streamPeriod {
		if moved.Cells != 0 {
			moved = m.stepShip(moved)
		}
		for moved.Cells != 0 && !moved.bounds().In(box.Grow(sway)) {
			sway++
		}
	}
	// Each may sway towards the other, and they must stay two cells apart.
	moat := box.Grow(2*sway + 2)
	if moved.Cells == 0 || moved.Cells != ship.Cells || !moat.In(plane.Rect{Max: plane.Cell{X: BoardSide, Y: BoardSide}}) || shipWithin(board, moat) != ship {
		return Ship{}, false
	}
	for heading := range 2 * Axes {
		if moved.Corner == ship.Corner.Add(displacement(heading)) {
			return Ship{ship.Corner, ship.Cells, heading}, true
		}
	}
	return Ship{}, false
}

// shipWithin returns the cells in part of a board, or none if they are more than a speck.
func shipWithin(board *Board, area plane.Rect) Ship {
	var rows Board
	for y := area.Min.Y; y < area.Max.Y; y++ {
		rows[y] = board[y] & ((1<<area.Width() - 1) << area.Min.X)
	}
	return shipIn(rows[area.Min.Y:area.Max.Y], plane.Cell{Y: area.Min.Y})
}

// shipIn is shipWithin for some rows that start at a corner.
func shipIn(rows []uint64, corner plane.Cell) Ship {
	live := liveRows(rows)
	top, end := bits.TrailingZeros64(live), bits.Len64(live)
	if live == 0 || end-top > speckSide {
		return Ship{}
	}
	s, left := speckIn(rows[top:end], 0, 0)
	return Ship{Corner: corner.Add(plane.Cell{X: int64(left), Y: int64(top)}), Cells: s.cells}
}

// ShipAfter returns a ship some generations later.
func (m *Machine) ShipAfter(ship Ship, generations int64) Ship {
	periods, step := generations/streamPeriod, displacement(ship.Heading)
	ship.Corner = ship.Corner.Add(plane.Cell{X: periods * step.X, Y: periods * step.Y})
	for range generations % streamPeriod {
		ship = m.stepShip(ship)
	}
	return ship
}

// stepShip leaves no cells if they die or outgrow a speck.
func (m *Machine) stepShip(ship Ship) Ship {
	var rows [len(SpeckReach{})]uint64
	for y, row := range m.StepSpeck(ship.Cells, 0) {
		rows[y] = uint64(row)
	}
	next := shipIn(rows[:], ship.Corner.Sub(plane.Cell{X: 1, Y: 1}))
	next.Heading = ship.Heading
	return next
}

// Row returns a row of the ship's cells, from its corner.
func (s Ship) Row(y int) uint8 { return uint8(s.Cells >> (speckSide * y)) }

func (s Ship) bounds() plane.Rect {
	var columns uint8
	for y := range speckSide {
		columns |= s.Row(y)
	}
	size := plane.Cell{X: int64(bits.Len8(columns)), Y: int64(bits.Len64(s.Cells)+speckSide-1) / speckSide}
	return plane.Rect{Min: s.Corner, Max: s.Corner.Add(size)}
}
