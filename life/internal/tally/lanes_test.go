package tally

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lifescope/life/internal/lifetest"
)

func TestVectorCodeAgreesWithItsTwins(t *testing.T) {
	narrow, middling, wide := fastest()
	compareTwins(t, narrow)
	compareTwins(t, middling)
	compareTwins(t, wide)
}

func compareTwins[T lane](t *testing.T, vector routines[T]) {
	const words, stride = 5, 96
	run := func(r routines[T]) (values []T, found []uint64) {
		random := rand.New(rand.NewPCG(1, 2))
		values, found = make([]T, 3*words*Width), make([]uint64, 2*words)
		for i := range values {
			values[i] = T(random.Uint32())
		}
		cells := []uint64{random.Uint64(), random.Uint64(), 0, 1 << 63, random.Uint64()}
		r.spread(values[:words*Width], cells, 4, ^T(0))
		r.spread(values[Width:][:Width], cells, 1, 0)
		r.alongRow[0](values[3:][:words*Width])
		r.alongRow[1](values[200:][:words*Width])
		r.acrossRows(values[stride+1:][:words*Width], values)
		sums := values[2*words*Width:]
		for times := range 3 {
			r.sum(sums, times, values[7:], values[times:], values[99:], values[64:], stride)
		}
		r.match(found[:words], sums, ^T(0)-9, ^T(0)/8)
		r.match(found[:words], sums, sums[0], 1)
		r.match(found[words:], sums, 9, ^T(0)/4*3)
		return values, found
	}
	values, found := run(vector)
	wantValues, wantFound := run(portable[T]())
	if !slices.Equal(values, wantValues) || !slices.Equal(found, wantFound) {
		t.Errorf("lanes of %T give %x, want %x", values[0], found, wantFound)
	}
}

func TestCostGrowsAtMostWithTheRange(t *testing.T) {
	cost := func(radius, shape string) int { return Compile(lifetest.Rule(t, "R"+radius+",C0,S1,B1,N"+shape)).Cost }
	for shape := range strings.SplitSeq("MN+X*#BDHA3LG", "") {
		if near, far := cost("24", shape), cost("50", shape); far > near || far > 100 {
			t.Errorf("N%s costs %d at range 24, and %d at 50", shape, near, far)
		}
	}
	if got := cost("50", "C"); got > 5*50 {
		t.Errorf("a circle of range 50 costs %d", got)
	}
}
