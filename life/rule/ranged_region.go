package rule

import (
	"fmt"
	"strings"

	"lifescope/life/plane"
)

// Region is the neighbourhood of a Ranged rule. A cell's sum is that of Weight times StateWeight over the cells around it and itself.
type Region struct {
	radius       int
	middle       int    // 1 if the cell counts itself
	shape        byte   // the character after N, in upper case
	digits       string // the bits of N@ or the weights of NW
	stateWeights string // a digit for each state, or none
	tiling       string // "H" or "L" after N@ or NW, or none
}

const (
	hexDigits   = "0123456789ABCDEF"
	regionMarks = "MNC2+X*#BDHA3LG@W"
)

// Name returns a word or two for the shape, such as "square" or "weighted", or "" for the zero Region.
func (g Region) Name() string {
	if g == (Region{}) {
		return ""
	}
	return [...]string{
		"square", "diamond", "circle", "tight circle", "cross", "saltire", "star", "hash", "checkerboard", "aligned checkerboard",
		"hexagon", "asterisk", "tripod", "triangular", "Gaussian", "custom", "weighted",
	}[strings.IndexByte(regionMarks, g.shape)]
}

// Radius returns the rule's R. Rule.Range is the same, but twice as much for the triangular shape.
func (g Region) Radius() int { return g.radius }

func (g Region) reach() int {
	if g.shape == 'L' {
		return 2 * g.radius
	}
	return g.radius
}

// Triangular reports whether the region is upside down for cells whose x + y is odd. On a finite grid these count from its top-left cell.
func (g Region) Triangular() bool { return g.shape == 'L' || g.tiling == "L" }

// Weighted reports whether a cell can add anything but 0 or 1.
func (g Region) Weighted() bool { return g.shape == 'G' || g.shape == 'W' }

// StateWeight returns how much a cell in this state counts: 1 for Alive and 0 for the rest, unless the rule lists weights.
func (g Region) StateWeight(s State) int {
	switch {
	case int(s) < len(g.stateWeights):
		return hexValue(g.stateWeights[s])
	case s == Alive:
		return 1
	}
	return 0
}

// Weight returns how much the cell at an offset counts, which is 0 outside the region. The offset (0, 0) is the cell itself.
func (g Region) Weight(offset plane.Cell) int {
	r, dx, dy := g.radius, int(offset.X), int(offset.Y)
	if dx < -g.reach() || dx > g.reach() || dy < -r || dy > r {
		return 0
	}
	side := 2*r + 1
	place, itself := (dy+r)*side+dx+r, dx == 0 && dy == 0
	switch {
	case g.shape == 'W':
		return g.listedWeight(place, len(g.digits)/(side*side))
	case g.shape == 'G' && itself:
		return (r+1)*(r+1) + g.middle
	case g.shape == 'G':
		return (r + 1 - abs(dx)) * (r + 1 - abs(dy))
	case itself:
		return g.middle
	case g.shape == '@':
		if place > side*side/2 {
			place-- // the centre has no bit
		}
		return hexValue(g.digits[place/4]) >> (3 - place%4) & 1
	case inShape(g.shape, r, dx, dy):
		return 1
	}
	return 0
}

// listedWeight reads a weight of one or two digits, whose top bit is its sign.
func (g Region) listedWeight(place, length int) int {
	value := hexValue(g.digits[place*length])
	if length == 2 {
		value = value<<4 | hexValue(g.digits[place*length+1])
	}
	if sign := 1 << (4*length - 1); value >= sign {
		return sign - value
	}
	return value
}

func inShape(shape byte, r, dx, dy int) bool {
	x, y := abs(dx), abs(dy)
	switch shape {
	case 'N':
		return x+y <= r
	case 'C':
		return x*x+y*y <= r*r+r
	case '2':
		return x*x+y*y <= r*r
	case '+':
		return x == 0 || y == 0
	case 'X':
		return x == y
	case '*':
		return x == 0 || y == 0 || x == y
	case '#':
		return x == 1 || y == 1
	case 'B':
		return (x+y)%2 == 1
	case 'D':
		return (x+y)%2 == 0
	case 'H':
		return abs(dx-dy) <= r
	case 'A':
		return x == 0 || y == 0 || dx == dy
	case '3':
		return x == 0 && dy < 0 || y == 0 && dx < 0 || dx == dy && dx > 0
	case 'L':
		return x <= 2*r-y || dy < 0 && x == 2*r+1-y
	}
	return true
}

// each visits the cells of the region, row by row.
func (g Region) each(visit func(offset plane.Cell, weight int)) {
	for y := -int64(g.radius); y <= int64(g.radius); y++ {
		for x := -int64(g.reach()); x <= int64(g.reach()); x++ {
			if weight := g.Weight(plane.Cell{X: x, Y: y}); weight != 0 {
				visit(plane.Cell{X: x, Y: y}, weight)
			}
		}
	}
}

// Most returns the highest sum that a cell can have.
func (g Region) Most() (most int) {
	g.each(func(_ plane.Cell, weight int) { most += max(weight, 0) })
	heaviest := g.StateWeight(Alive)
	for s := range len(g.stateWeights) {
		heaviest = max(heaviest, g.StateWeight(State(s)))
	}
	return most * heaviest
}

func (g Region) neighbours() (offsets []plane.Cell) {
	g.each(func(offset plane.Cell, _ int) {
		if offset != (plane.Cell{}) {
			offsets = append(offsets, offset)
		}
	})
	return offsets
}

// spelling returns what follows N in the rule.
func (g Region) spelling() string {
	return strings.TrimSuffix(string(g.shape)+g.digits+","+g.stateWeights, ",") + g.tiling
}

// parse reads what follows N, in upper case, into a region that has its radius.
func (g *Region) parse(text string, states int) error {
	switch {
	case text == "F":
		return unsupported("a rule with LifeViewer's neighbourhood NF")
	case text == "" || !strings.Contains(regionMarks, text[:1]) || len(text) > 1 && text[0] != '@' && text[0] != 'W':
		return malformed("N takes one of M N C 2 + X * # B D H A 3 L G, or @ or W and hex digits")
	}
	g.shape = text[0]
	if limit := map[byte]int{'L': maxRadius / 2, 'G': maxGaussianRadius}[g.shape]; limit > 0 && g.radius > limit {
		return malformed(fmt.Sprintf("with N%c the range is at most %d", g.shape, limit))
	}
	var weighsStates bool
	g.digits, g.stateWeights, weighsStates = strings.Cut(text[1:], ",")
	for _, part := range []*string{&g.digits, &g.stateWeights} {
		if last := len(*part) - 1; g.tiling == "" && strings.LastIndexAny(*part, "HL") == max(last, 0) {
			*part, g.tiling = (*part)[:last], (*part)[last:]
		}
	}
	cells := (2*g.radius + 1) * (2*g.radius + 1)
	switch {
	case strings.Trim(g.digits+g.stateWeights, hexDigits) != "":
		return malformed(fmt.Sprintf("N%c takes only hex digits, and then perhaps H or L", g.shape))
	case g.shape == '@' && (len(g.digits) != cells/4 || weighsStates):
		return malformed(fmt.Sprintf("at range %d, N@ takes %d hex digits and nothing more", g.radius, cells/4))
	case g.shape == 'W' && len(g.digits) != cells && len(g.digits) != 2*cells:
		return malformed(fmt.Sprintf("at range %d, NW takes %d or %d hex digits, not %d", g.radius, cells, 2*cells, len(g.digits)))
	case weighsStates && len(g.stateWeights) != states:
		return malformed(fmt.Sprintf("%d states need %[1]d state weights, not %d", states, len(g.stateWeights)))
	case g.StateWeight(0) != 0:
		return malformed("state 0 must weigh 0, as the whole empty plane would count")
	}
	return nil
}

func hexValue(digit byte) int { return strings.IndexByte(hexDigits, digit) }

func abs(n int) int { return max(n, -n) }
