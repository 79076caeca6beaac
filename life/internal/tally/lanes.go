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
	sum        func(dst, src []T, stride int, program []int32)
	match      func(dst []uint64, sums, bounds []T)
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

// sum adds up the taps of a column, whose rows are stride apart in src and together in dst. The program
// is a series of levels. Each doubles the sums so far, and has two lists, each after its length: the offsets to add, and to subtract.
func sum[T lane](dst, src []T, stride int, program []int32) {
	for row := range len(dst) / Width {
		sums, values := (*[Width]T)(dst[row*Width:]), src[row*stride:]
		clear(sums[:])
		for rest := program; len(rest) > 0; {
			if len(rest) < len(program) {
				for x := range sums {
					sums[x] *= 2
				}
			}
			for _, sign := range [2]T{1, ^T(0)} {
				for _, offset := range rest[1:][:rest[0]] {
					for x, value := range (*[Width]T)(values[offset:]) {
						sums[x] += sign * value
					}
				}
				rest = rest[1+rest[0]:]
			}
		}
	}
}

// match sets a bit for each sum that lies in a span. Bounds has each span's start, and its length less one.
func match[T lane](dst []uint64, sums, bounds []T) {
	for i := range dst {
		dst[i] = 0
		for rest := bounds; len(rest) > 0; rest = rest[2:] {
			from, length, word := rest[0], uint64(rest[1])+1, uint64(0)
			for _, sum := range (*[Width]T)(sums[i*Width:]) {
				word = word>>1 | (uint64(sum-from)-length)&(1<<63)
			}
			dst[i] |= word
		}
	}
}
