package life

import (
	"context"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"

	"lifescope/life/internal/quad"
	"lifescope/life/plane"
)

// maxRandomLeaves allows a soup of 32,768 cells a side, which takes about 300 MB.
const maxRandomLeaves = 1025 * 1025

// RandomShape fills area with cells that are each alive with the probability
// density. The same arguments give the same shape. An area of more than about
// a billion cells is refused with ErrMemoryLimit.
func RandomShape(ctx context.Context, area plane.Rect, density float64, seed uint64) (Shape, error) {
	return RandomShapeWithin(ctx, area, density, seed, 0)
}

// RandomShapeWithin is RandomShape, but also fails with ErrMemoryLimit, at once, if
// the cells would take more than maxMemory bytes. Below 1 means DefaultMaxMemory.
func RandomShapeWithin(ctx context.Context, area plane.Rect, density float64, seed uint64, maxMemory int64) (Shape, error) {
	if !area.In(plane.Everywhere()) {
		return Shape{}, quad.ErrPastLimit
	}
	width, height := area.Width(), area.Height()
	leaves := float64(width/quad.LeafSide+1) * float64(height/quad.LeafSide+1)
	if leaves > maxRandomLeaves {
		return Shape{}, fmt.Errorf("%w: %d × %d cells are too many to fill at random; the most is 32768 × 32768", ErrMemoryLimit, width, height)
	}
	chance := uint32(math.Round(min(max(density, 0), 1) * (1 << chanceBits)))
	occupied := min(leaves, float64(width)*float64(height)*float64(chance)/(1<<chanceBits))
	if limit := orDefault(maxMemory); occupied*quad.BuiltLeafBytes > float64(limit) {
		return Shape{}, fmt.Errorf("%w: %d × %d random cells would pass the limit of %.4g MiB", ErrMemoryLimit, width, height, float64(limit)/(1<<20))
	}
	source := rand.NewPCG(seed, 0)
	var builder quad.Builder
	for y := range int64(height) {
		if err := ctx.Err(); err != nil {
			return Shape{}, err
		}
		for x := area.Min.X; x < area.Max.X; x += 64 {
			builder.SetBits(x, area.Min.Y+y, randomBits(source, chance)>>max(0, x+64-area.Max.X))
		}
	}
	return asShape(builder.TreeWithin(meter(ctx, math.MaxInt64)))
}

// InRandomStates gives each cell a state from 1 to highest, all equally likely. The
// same arguments give the same shape. It has the limits of CropContext.
func (s Shape) InRandomStates(ctx context.Context, highest State, seed uint64, maxMemory int64) (Shape, error) {
	if highest <= 1 {
		return s, nil
	}
	const checkEvery = 1 << 12
	random, limit, count := rand.New(rand.NewPCG(seed, 1)), orDefault(maxMemory), 0
	var builder quad.Builder
	for c := range s.Cells() {
		builder.SetStates(c.X, c.Y, 1, State(1+random.IntN(int(highest))))
		count++
		switch {
		case count%checkEvery != 0:
		case ctx.Err() != nil:
			return Shape{}, ctx.Err()
		case builder.Bytes() > limit:
			return Shape{}, fmt.Errorf("%w: so many random states would pass the limit of %.4g MiB", ErrMemoryLimit, float64(limit)/(1<<20))
		}
	}
	return asShape(builder.TreeWithin(meter(ctx, math.MaxInt64)))
}

const chanceBits = 16

// randomBits returns a word whose bits are each set with the probability chance / 2^chanceBits.
// Each binary digit of chance, from the lowest, halves either the set bits or the clear ones.
func randomBits(source *rand.PCG, chance uint32) uint64 {
	if chance>>chanceBits != 0 {
		return math.MaxUint64
	}
	var word uint64
	for digit := bits.TrailingZeros32(chance); digit < chanceBits; digit++ {
		if chance>>digit&1 != 0 {
			word |= source.Uint64()
		} else {
			word &= source.Uint64()
		}
	}
	return word
}
