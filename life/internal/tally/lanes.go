package tally

// Width is how many cells a word holds, and so the width of a column. Bit x is the cell x places from the left.
const Width = 64

// lane is a number for one cell.
type lane interface{ uint8 | uint16 | uint32 }

// routines are the loops over every cell. Those below say what each computes, and the vector code does the same.
// None is given an empty first slice, and one of lanes is a whole number of words long.
type routines[T lane] struct {
	spread     func(dst []T, cells []uint64, weight, keep T)
	alongRow   [2]func(values []T) // by steps of 1 and 2
	acrossRows func(dst, above []T)
	sum        func(dst []T, times int, a, b, c, d []T, stride int)
	match      func(dst []uint64, sums []T, first, count T)
}

func portable[T lane]() routines[T] {
	return routines[T]{spread[T], [2]func([]T){alongRow[T], alongRowByTwos[T]}, acrossRows[T], sum[T], match[T]}
}

// spread adds weight to the lane of each cell, after masking every lane with keep.
func spread[T lane](dst []T, cells []uint64, weight, keep T) {
	for i, word := range cells[:len(dst)/Width] {
		lanes := (*[Width]T)(dst[i*Width:])
		for x := range lanes {
			lanes[x] = lanes[x]&keep + weight&-T(word&1)
			word >>= 1
		}
	}
}

// alongRow replaces each value with the sum of all up to it.
func alongRow[T lane](values []T) {
	var total T
	for i, value := range values {
		total += value
		values[i] = total
	}
}

// alongRowByTwos is alongRow for the even and the odd places apart.
func alongRowByTwos[T lane](values []T) {
	for i := 2; i < len(values); i++ {
		values[i] += values[i-2]
	}
}

// acrossRows adds above to dst, from the start on. They overlap, with above at least 32 lanes earlier.
func acrossRows[T lane](dst, above []T) {
	for i, value := range above[:len(dst)] {
		dst[i] += value
	}
}

// sum makes dst so many times itself, from 0 to 2, plus a and b, less c and d.
// Those are columns whose rows lie stride apart, and the rows of dst lie together.
func sum[T lane](dst []T, times int, a, b, c, d []T, stride int) {
	for row := range len(dst) / Width {
		at := row * stride
		sums := (*[Width]T)(dst[row*Width:])
		a, b, c, d := (*[Width]T)(a[at:]), (*[Width]T)(b[at:]), (*[Width]T)(c[at:]), (*[Width]T)(d[at:])
		for x := range sums {
			sums[x] = T(times)*sums[x] + a[x] + b[x] - c[x] - d[x]
		}
	}
}

// match sets the bit of each sum that is one of count numbers, from the first on, and leaves the other bits.
func match[T lane](dst []uint64, sums []T, first, count T) {
	for i := range dst {
		var word uint64
		for _, sum := range (*[Width]T)(sums[i*Width:]) {
			word = word>>1 | (uint64(sum-first)-uint64(count))&(1<<63)
		}
		dst[i] |= word
	}
}
