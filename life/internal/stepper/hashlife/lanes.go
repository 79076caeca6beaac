package hashlife

import (
	"cmp"
	"math/bits"
	"slices"
	"unsafe"

	"lifescope/life/internal/kernel"
)

// strip is a range of lanes, counted from kernel.FirstLane beside a square's corner.
type strip struct{ from, to int32 }

// lanes are strips in order, with gaps between them. They are held as a string, so that they can be the key of a map.
type lanes string

const (
	// highestLanes is the level up to which a strip's ends fit their type.
	highestLanes = 30
	// mostStrips bounds the work for one square. The last takes in any more, and the gaps between them.
	mostStrips = 64
	stripBytes = int(unsafe.Sizeof(strip{}))
)

func (l lanes) strips() []strip {
	return unsafe.Slice((*strip)(unsafe.Pointer(unsafe.StringData(string(l)))), len(l)/stripBytes)
}

// lanesOf joins strips that touch. It reorders them.
func lanesOf(strips []strip) lanes {
	slices.SortFunc(strips, func(a, b strip) int { return cmp.Compare(a.from, b.from) })
	joined := strips[:0]
	for _, s := range strips {
		if last := len(joined) - 1; last >= 0 && (s.from <= joined[last].to || len(joined) == mostStrips) {
			joined[last].to = max(joined[last].to, s.to)
		} else {
			joined = append(joined, s)
		}
	}
	kept := slices.Clone(joined)
	return lanes(unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(kept))), len(kept)*stripBytes))
}

func (l lanes) appendMoved(strips []strip, offset int32) []strip {
	for _, s := range l.strips() {
		strips = append(strips, strip{s.from + offset, s.to + offset})
	}
	return strips
}

func appendKernelLanes(strips []strip, set kernel.Lanes) []strip {
	for ; set != 0; set &= set - 1 {
		lane := int32(bits.TrailingZeros64(uint64(set)))
		strips = append(strips, strip{lane, lane + 1})
	}
	return strips
}

// meet reports whether they have a lane in common.
func (l lanes) meet(other lanes) bool {
	a, b := l.strips(), other.strips()
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].to <= b[0].from:
			a = a[1:]
		case b[0].to <= a[0].from:
			b = b[1:]
		default:
			return true
		}
	}
	return false
}
