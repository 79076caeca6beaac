package tiles

import (
	"math"
	"math/bits"

	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/plane"
)

// Most visits of a long, small run would go to the gliders that it has thrown out. So a lone ship leaves the
// tiles once it is ahead, along its heading, of everything but other lone ships with that heading. Nothing can
// reach it before light has crossed that lead. By then all is surveyed again, and a ship that has lost its lead is put back.

const (
	// Leads are in cells, or in half-diagonals, of which light crosses two a generation.
	escapingLead, keptLead = 192, 96
	// leadSlack allows for a ship's size and sway, and for the distance at which cells touch.
	leadSlack = 4 * kernel.ShipSide
	// farthestShip keeps sums of coordinates from overflowing.
	farthestShip = 1 << 58
	// A survey that nothing demands waits for visitsPerSurvey visits of each tile, and of some more.
	visitsPerSurvey, fewestSurveyed = 8, 64
	// shipBytes covers a ship and its part of a tree.
	shipBytes = 400
)

// escapees are the ships that are off the tiles.
type escapees struct {
	ships  []kernel.Ship // as they were at the last survey
	age    int64         // generations since then
	safe   int64         // the age up to which nothing can reach them
	visits int           // since then
}

// fronts says, for each heading, how far along it anything has come that is not a lone ship with that heading.
type fronts [2 * kernel.Axes]int64

// progressOf returns how far along each heading a square reaches.
func progressOf(corner plane.Cell, side int64) fronts {
	x, y := min(max(corner.X, -2*farthestShip), 2*farthestShip), min(max(corner.Y, -2*farthestShip), 2*farthestShip)
	return fronts{x + y + 2*side, y - x + side, x + side, y + side, -x - y, x - y + side, -x, -y}
}

func (f *fronts) passedBy(progress *fronts) bool {
	for heading := range f {
		if progress[heading] > f[heading] {
			return true
		}
	}
	return false
}

func (f *fronts) include(progress *fronts, except int) {
	for heading := range f {
		if heading != except {
			f[heading] = max(f[heading], progress[heading])
		}
	}
}

func (f *fronts) includeShip(ship kernel.Ship) {
	f.include(new(progressOf(ship.Corner, kernel.ShipSide)), ship.Heading)
}

func (f *fronts) lead(ship kernel.Ship) int64 {
	if !(plane.Rect{}).Grow(farthestShip).Contains(ship.Corner) {
		return 0
	}
	return progressOf(ship.Corner, 0)[ship.Heading] - f[ship.Heading]
}

// horizon surveys the ships if it is time to, and returns how many generations the tiles may go on alone.
func (e *escapees) horizon(m *Map) int64 {
	if !m.letsShipsEscape {
		return math.MaxInt64
	}
	e.visits += m.Active()
	// To stop short of the very end spares the tiles a short stride.
	expiring := len(e.ships) > 0 && e.safe-e.age < 2*MaxStride
	if expiring || e.visits >= visitsPerSurvey*(m.Len()+len(e.ships)+fewestSurveyed) {
		e.survey(m)
	}
	if len(e.ships) == 0 {
		return math.MaxInt64
	}
	return e.safe - e.age
}

func (e *escapees) survey(m *Map) {
	var front fronts
	for heading := range front {
		front[heading] = -4 * farthestShip
	}
	onTiles := m.findLoneShips(&front)
	for i, ship := range e.ships {
		e.ships[i] = m.machine().ShipAfter(ship, e.age)
		front.includeShip(e.ships[i])
	}
	// Where few of many tiles are awake, a short lead would not repay the survey that ends it.
	demanded := max(escapingLead, int64(16*(m.Len()+len(e.ships))/max(m.Active(), 1)))
	escaped, least := e.ships[:0], int64(farthestShip)
	var edited []id
	for i, ship := range append(e.ships, onTiles...) {
		lead, wasOff := front.lead(ship), i < len(e.ships)
		isOff := lead >= demanded || wasOff && lead >= keptLead
		if isOff {
			escaped, least = append(escaped, ship), min(least, lead)
		}
		if isOff != wasOff {
			edited = m.toggle(edited, ship)
		}
	}
	if len(edited) > 0 {
		m.announce(edited)
	}
	*e = escapees{ships: escaped, safe: (least - leadSlack) / 2}
}

// findLoneShips returns those that might lead, and moves the fronts up to all that is on the tiles.
func (m *Map) findLoneShips(front *fronts) (ships []kernel.Ship) {
	for t, s := range m.states {
		if s.occupied>>m.phase&1 == 0 {
			continue
		}
		p := &m.places[t]
		// A tile answers for ships that stick out of it.
		progress := progressOf(tileRect(p.at).Grow(kernel.ShipSide).Min, side+2*kernel.ShipSide)
		if !front.passedBy(&progress) {
			continue
		}
		found, ok := m.machine().LoneShips(ships[len(ships):], &p.cells, m.phase)
		if !ok {
			front.include(&progress, -1)
			continue
		}
		for _, ship := range found {
			ship.Corner = ship.Corner.Add(tileRect(p.at).Min)
			front.includeShip(ship)
			ships = append(ships, ship)
		}
	}
	return ships
}

// toggle adds a ship to the tiles or takes it off, and lists the tiles as write does.
func (m *Map) toggle(edited []id, ship kernel.Ship) []id {
	for rest := ship.Cells; rest != 0; rest &= rest - 1 {
		i := int64(bits.TrailingZeros64(rest))
		cell := ship.Corner.Add(plane.Cell{X: i % kernel.ShipSide, Y: i / kernel.ShipSide})
		t := m.obtain(tileAt(cell))
		inTile := cell.Sub(tileRect(tileAt(cell)).Min)
		m.phases(t)[m.phase][inTile.Y] ^= 1 << (kernel.Margin + inTile.X)
		m.touch(t, m.phase)
		edited = m.noteEdit(edited, t, 1<<inTile.X, 1<<inTile.Y)
	}
	return edited
}

func (m *Map) machine() *kernel.Machine { return m.crew.workers[0].machine }

func (e *escapees) bytes() int64 { return int64(len(e.ships)) * shipBytes }

func (e *escapees) count(m *Map) (cells int64) {
	for _, ship := range e.ships {
		cells += int64(bits.OnesCount64(m.machine().ShipAfter(ship, e.age).Cells))
	}
	return cells
}

// addTo returns a tree with the ships too.
func (e *escapees) addTo(tree quad.Tree, m *Map, limits stepper.Limits) (quad.Tree, error) {
	if len(e.ships) == 0 {
		return tree, nil
	}
	var builder quad.Builder
	for _, ship := range e.ships {
		ship = m.machine().ShipAfter(ship, e.age)
		for y := range kernel.ShipSide {
			builder.SetBits(ship.Corner.X, ship.Corner.Y+int64(y), uint64(ship.Row(y)))
		}
	}
	meter := limits.Meter(math.MaxInt64)
	ships, err := builder.TreeWithin(meter)
	if err != nil {
		return quad.Tree{}, err
	}
	return tree.Union(ships, meter)
}
