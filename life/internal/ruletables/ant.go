package ruletables

import (
	"fmt"

	"lifescope/life/internal/rulefile"
)

// States 0 and 1 are bare ground. From 2 and from 6, an ant on each faces north, east, south and west.
const firstAnt, firstAntOnPaint = 2, 6

func langtonsAnt() rulefile.File {
	f := rulefile.File{
		Notes: "An ant turns right on a blank cell and left on a painted one, flips the cell and steps on.\nAnts that step onto the same cell vanish.",
		Tree:  fourSided(10, antArrives, afterAnts),
		Looks: rulefile.Looks{Colours: "1 150 160 176\n", Names: "0 Blank\n1 Painted\n", Icons: rulefile.Ants},
	}
	for i, way := range []string{"north", "east", "south", "west"} {
		f.Colours += fmt.Sprintf("%d 255 80 64\n%d 255 176 64\n", firstAnt+i, firstAntOnPaint+i)
		f.Names += fmt.Sprintf("%d Ant facing %s\n%d Ant on paint, facing %[2]s\n", firstAnt+i, way, firstAntOnPaint+i)
	}
	return f
}

// clockwise converts between a direction and its place in the order north, east, south, west.
func clockwise(d direction) direction { return (5 - d) % 4 }

func antArrives(_ uint8, side direction, other uint8) bool {
	if other < firstAnt {
		return false
	}
	lefts := direction(3)
	if other >= firstAntOnPaint {
		lefts = 1
	}
	return clockwise(direction(other-firstAnt)%4).turned(lefts) == side.opposite()
}

func afterAnts(self uint8, arrives *[4]bool) uint8 {
	ground := self
	if self >= firstAntOnPaint {
		ground = 0
	} else if self >= firstAnt {
		ground = 1
	}
	ants, facing := 0, east
	for side, comes := range arrives {
		if comes {
			ants, facing = ants+1, direction(side).opposite()
		}
	}
	if ants != 1 {
		return ground
	}
	return firstAnt + 4*ground + uint8(clockwise(facing))
}
