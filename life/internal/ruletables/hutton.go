package ruletables

import "lifescope/life/internal/rulefile"

func hutton32() rulefile.File {
	return rulefile.File{
		Notes: "Tim Hutton's change to Nobili32, in which what is built is turned with the wire that builds it, and wires retract by themselves.",
		Tree:  fourSided(32, noticeFront, nextHutton), Looks: jvnLooks(),
	}
}

// noticeFront is notice for arrows that watch what they are building.
func noticeFront(self uint8, side direction, other uint8) neighbour {
	n := notice(self, side, other)
	if n.isFront {
		n.state = choose(other < ordinary, other, choose[uint8](other >= special && other < specialExcited, special, ordinary))
	}
	return n
}

func nextHutton(self uint8, seen *[4]neighbour) uint8 {
	s := sum(seen)
	switch {
	case self < ordinary:
		return s.huttonBuilds(self, seen)
	case self < special:
		return s.huttonOrdinary(self, seen[pointing(self)].state)
	case self < confluent:
		return s.huttonSpecial(self, seen[pointing(self)].state)
	case s.special:
		return 0
	case self >= crossingAcross, self == confluent && s.inputs == 2 && s.outputs == 2:
		return s.cross()
	}
	return s.delay(self)
}

func (s *signals) huttonBuilds(self uint8, seen *[4]neighbour) uint8 {
	for _, side := range [...]direction{west, south, east, north} {
		if !seen[side].excited {
			continue
		}
		h := side.opposite()
		built := [...][2]uint8{
			{arrow(ordinary, h), 1}, {2, 3}, {4, 5}, {6, 7}, {8, arrow(ordinary, h+2)},
			{arrow(ordinary, h+3), arrow(choose[uint8](seen[side].special, confluent, special), h)},
			{arrow(special, h+1), arrow(special, h+2)}, {arrow(special, h+3), confluent}, {arrow(ordinary, h), arrow(ordinary, h+1)},
		}[self]
		return choose(s.ordinary, built[1], built[0])
	}
	// The last four are quirks of the rule's first program, which patterns may rely on.
	return [...]uint8{0, 2, 4, 6, 8, 7, 17, 15, 8}[self]
}

func (s *signals) huttonOrdinary(self, front uint8) uint8 {
	excited := isExcited(self)
	switch {
	case s.special:
		return 0
	case excited && front == 7:
		return choose[uint8](s.fed, 1, 0)
	case s.fed && (front == 8 || front == special || front == 4 && excited || front == 5 && !excited):
		return 0
	case s.fed:
		return arrow(ordinaryExcited, pointing(self))
	case excited && front <= 3:
		return arrow(specialExcited, pointing(self))
	}
	return arrow(ordinary, pointing(self))
}

func (s *signals) huttonSpecial(self, front uint8) uint8 {
	d, excited := pointing(self), isExcited(self)
	building := excited && front >= 1 && front < ordinary && s.ordinaryInput != [2]bool{}
	switch {
	case building && front <= 4:
		return choose(s.ordinary, arrow(ordinaryExcited, d), self)
	case building:
		return choose(s.ordinary, 0, arrow(ordinary, d))
	case excited && front == 0:
		return choose(s.specialFed, self, arrow(special, d))
	case s.ordinary:
		return 0
	}
	return arrow(choose[uint8](s.specialFed || s.fired, specialExcited, special), d)
}
