package specks

import (
	"slices"

	"lifescope/life/internal/quad"
	"lifescope/life/internal/stepper"
	"lifescope/life/plane"
)

// Inbox collects cells, which must lie within the limit of the plane. It puts them
// in leaves until they turn out to be scattered, and from then on in a list. The zero value is empty.
type Inbox struct {
	dense     quad.Builder
	count     int // of the cells put in leaves
	bounds    plane.Rect
	scattered []speck
}

// Add takes cells, which may be there already.
func (in *Inbox) Add(cells ...plane.Cell) {
	for i, c := range cells {
		in.bounds = in.bounds.Union(plane.Span(c, c))
		if in.scattered == nil && !in.sparse() {
			in.dense.Set(c.X, c.Y)
			in.count++
			continue
		}
		// The spare room is for the leaves, which join the list when it is sorted out.
		in.scattered = append(slices.Grow(in.scattered, len(cells)-i+in.dense.Leaves()), speck{c, 1})
	}
}

// sparse looks at the bounds too, as the first cells of a dense pattern that come in no order each have a leaf.
func (in *Inbox) sparse() bool {
	const mostCellsPerLeaf, leastAreaPerLeaf = 16, 1 << (2 * (minLevel + 1))
	leaves := in.dense.Leaves()
	return leaves >= fewestLeaves && in.count <= leaves*mostCellsPerLeaf &&
		float64(in.bounds.Width())*float64(in.bounds.Height()) >= float64(leaves)*leastAreaPerLeaf*fewestLeaves
}

// Empty reports whether it holds no cell.
func (in *Inbox) Empty() bool { return in.count == 0 }

// Bounds returns the smallest rectangle that holds every cell.
func (in *Inbox) Bounds() plane.Rect { return in.bounds }

// Scattered returns how many cells are in the list.
func (in *Inbox) Scattered() int64 { return int64(len(in.scattered)) }

// Union returns its cells with those of a tree, and empties it.
func (in *Inbox) Union(tree quad.Tree) quad.Tree {
	for _, s := range in.scattered {
		s.draw(&in.dense)
	}
	added, _ := in.dense.Tree()
	tree, _ = tree.Union(added, nil)
	*in = Inbox{}
	return tree
}

// LoadInbox makes the cells of a tree and an Inbox the pattern, with no tree of the scattered ones. It empties the Inbox.
func (s *Stepper) LoadInbox(tree quad.Tree, in *Inbox) {
	s.lone, in.scattered = in.scattered, nil
	s.crowd.SetTree(in.Union(tree))
	_ = s.regroup(minLevel, stepper.Limits{}) // only limits make it fail
}
