package task

import (
	"slices"
	"testing"
)

func TestTheSharesNeverAddUpToMoreThanTheLimit(t *testing.T) {
	for _, limit := range []int64{256 << 20, 1 << 30, 64 << 30} {
		b := NewBudget(limit)
		b.SetEngines(3)
		alone := b.Engine().Memory
		preview, endPreview := b.Claim(Unasked)
		if b.Engine().Memory != alone {
			t.Error("a preview took memory from the engines")
		}
		census, endCensus := b.Claim(Asked)
		load, endLoad := b.Claim(Asked)
		if sum := b.Checkpoints() + b.Undo() + preview.Memory + census.Memory + load.Memory + 3*b.Engine().Memory; sum > limit {
			t.Errorf("%d of %d bytes are given out", sum, limit)
		}
		for _, end := range []func(){endPreview, endCensus, endLoad, endLoad} {
			end()
		}
		if got := b.Engine().Memory; got != alone {
			t.Errorf("the engines have %d bytes each, and had %d", got, alone)
		}
	}
}

func TestDivideSparesSmallUsersAndFavoursTheFirst(t *testing.T) {
	for _, c := range []struct{ held, want []int64 }{
		{[]int64{5}, []int64{90}},
		{[]int64{500, 10, 500}, []int64{50, 10, 30}},
		{[]int64{0, 500, 1}, []int64{59, 89, 1}},
	} {
		if got := Divide(90, c.held); !slices.Equal(got, c.want) {
			t.Errorf("users of %v may keep %v, want %v", c.held, got, c.want)
		}
	}
}
