package hashlife

import (
	"lifescope/life/internal/kernel"
	"lifescope/life/internal/quad"
)

// leafForm says how the lowest squares hold their cells: as one bitmap, as a bundle, or in small leaves.
type leafForm struct {
	planes int // in a tree
	small  bool
}

func (f leafForm) bundled() bool { return f.planes > 1 && !f.small }

// baseLevel is that of four leaves, which the kernel advances directly.
func (f leafForm) baseLevel() int {
	if f.small {
		return kernel.SmallLevel + 1
	}
	return quad.LeafLevel + 1
}

// Under a rule with more states, the place of each leaf is taken by a bundle: a node whose quarters
// are the leaves of three planes and a bundle of the rest. So the table and the collector need not
// know of planes, and leaves that agree in a plane share it.

const bundlePlanes = 3

// bundle returns the square for some planes.
func (m *maker) bundle(planes []kernel.Leaf) ref {
	if len(planes) == 0 {
		return 0
	}
	var quarters [4]ref
	count := min(len(planes), bundlePlanes)
	for k := range count {
		quarters[k] = m.internLeaf(&planes[k])
	}
	quarters[bundlePlanes] = m.bundle(planes[count:])
	return m.join(quarters)
}

// plane returns the leaf of a bundle's plane k.
func (s *store) plane(bundle ref, k int) *kernel.Leaf {
	for ; k >= bundlePlanes; k -= bundlePlanes {
		bundle = s.node(bundle).quarters[bundlePlanes]
	}
	return s.leaf(s.node(bundle).quarters[k])
}

// stepBundles is stepLeaves for bundles.
func (w *worker) stepBundles(middles []ref, blocks [][4]ref, generations int) {
	var quarters [quad.MaxPlanes][4]*kernel.Leaf
	for i, block := range blocks {
		middles[i] = 0
		if block == [4]ref{} {
			continue
		}
		for k := range w.planes {
			for j, bundle := range block {
				quarters[k][j] = w.plane(bundle, k)
			}
		}
		w.machine.StepStateLeaves(w.leaves[:w.planes], quarters[:], generations)
		middles[i] = w.bundle(w.leaves[:w.planes])
	}
}

func (l *loader) loadPlanes(planes quad.Planes) ref {
	if l.small {
		return l.loadSmall(planes, 0, 0, quad.LeafLevel)
	}
	if l.planes == 1 {
		return l.internLeaf((*kernel.Leaf)(&planes[0]))
	}
	var leaves [quad.MaxPlanes]kernel.Leaf
	for k := range planes {
		leaves[k] = planes[k]
	}
	return l.bundle(leaves[:len(planes)])
}

// exportPlanes returns the node for a square the size of its leaves.
func (u *Universe) exportPlanes(square ref) *quad.Node {
	if u.planes == 1 {
		leaf := quad.Leaf(*u.store.leaf(square))
		return quad.NewLeaf(&leaf)
	}
	var planes [quad.MaxPlanes]quad.Leaf
	if u.small {
		u.store.paintSmall(planes[:u.planes], square, 0, 0, quad.LeafLevel)
	} else {
		for k := range u.planes {
			planes[k] = *u.store.plane(square, k)
		}
	}
	return quad.NewStates(quad.Replace(nil, planes[:u.planes]))
}
