// Package ruletables has the table rules that need no file.
package ruletables

import (
	"slices"
	"sync"

	"lifescope/life/internal/rulefile"
	"lifescope/life/internal/ruletree"
)

// Table is a built-in rule.
type Table struct {
	Name, OldName string
	Description   string
	// File is made when first asked for. It has a tree and looks, but no text of its rule.
	File func() rulefile.File
}

// All returns the built-in rules.
var All = sync.OnceValue(func() []Table {
	table := func(name, oldName, description string, build func() rulefile.File) Table {
		return Table{name, oldName, description, sync.OnceValue(func() rulefile.File {
			f := build()
			f.Name = name
			f.Rule = ""
			return f
		})}
	}
	return []Table{
		table("WireWorld", "", "electrons that run along wires", wireWorld),
		table("Langtons-Ant", "", "an ant that ends by building a highway", langtonsAnt),
		table("JvN29", "JvN-29", "von Neumann's machines that copy themselves", jvn29),
		table("Nobili32", "JvN-32", "JvN29 with wires that cross", nobili32),
		table("Hutton32", "modJvN-32", "Nobili32 with simpler construction", hutton32),
	}
})

// direction is also the side of a cell that lies that way. Adding 1 turns left.
type direction uint8

const (
	east direction = iota
	north
	west
	south
)

func (d direction) turned(lefts direction) direction { return (d + lefts) % 4 }
func (d direction) opposite() direction              { return d.turned(2) }

// fourSided compiles a rule of the von Neumann neighbourhood. A cell sees of a neighbour only what look
// returns, so states that look alike are tried once: with 32 states, that spares 99 cases in 100.
func fourSided[V comparable](states int, look func(self uint8, side direction, other uint8) V, next func(self uint8, seen *[4]V) uint8) ruletree.Packed {
	b := ruletree.NewBuilder(states, []int{ruletree.Centre, ruletree.E, ruletree.N, ruletree.W, ruletree.S})
	roots := make([]uint32, states)
	for i := range roots {
		self := uint8(i)
		var views [4][]V
		var viewOf [4][]int
		var entries, byView [4][]uint32
		for side := range views {
			for other := range states {
				view := look(self, direction(side), uint8(other))
				if !slices.Contains(views[side], view) {
					views[side] = append(views[side], view)
				}
				viewOf[side] = append(viewOf[side], slices.Index(views[side], view))
			}
			entries[side], byView[side] = make([]uint32, states), make([]uint32, states)
		}
		var seen [4]V
		var node func(side int) uint32
		node = func(side int) uint32 {
			if side == len(seen) {
				return uint32(next(self, &seen))
			}
			for v, view := range views[side] {
				seen[side] = view
				byView[side][v] = node(side + 1)
			}
			for other, v := range viewOf[side] {
				entries[side][other] = byView[side][v]
			}
			return b.Node(1+side, entries[side])
		}
		roots[self] = node(0)
	}
	return b.Tree(b.Node(0, roots)).Pack()
}
