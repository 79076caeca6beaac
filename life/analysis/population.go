package analysis

import (
	"cmp"
	"math"
	"math/big"
)

// population is an exact number of cells. Unlike a big.Int it is a plain, comparable value.
type population struct{ high, low uint64 }

func (r run) population() population {
	if count := r.Count(); count < math.MaxInt64 {
		return population{low: uint64(count)}
	}
	return populationOf(r.Population())
}

func populationOf(exact *big.Int) population {
	low := new(big.Int).And(exact, new(big.Int).SetUint64(math.MaxUint64))
	return population{high: new(big.Int).Rsh(exact, 64).Uint64(), low: low.Uint64()}
}

// count saturates, as life.Shape.Count does.
func (p population) count() int64 {
	if p.high != 0 {
		return math.MaxInt64
	}
	return int64(min(p.low, math.MaxInt64))
}

func (p population) big() *big.Int {
	n := new(big.Int).SetUint64(p.high)
	return n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(p.low))
}

func (p population) less(other population) bool {
	return cmp.Or(cmp.Compare(p.high, other.high), cmp.Compare(p.low, other.low)) < 0
}

// populationRange is the least and the most of some populations.
type populationRange struct{ least, most population }

func (r *populationRange) add(p population) {
	if p.less(r.least) {
		r.least = p
	}
	if r.most.less(p) {
		r.most = p
	}
}

func (id *Identity) setPopulations(r populationRange) {
	id.MinPopulation, id.MaxPopulation = r.least.count(), r.most.count()
	if id.MaxPopulation == math.MaxInt64 {
		id.exact = r
	}
}

// Populations returns the exact range for which MinPopulation and MaxPopulation stand.
func (id Identity) Populations() (least, most *big.Int) {
	if id.exact == (populationRange{}) {
		return big.NewInt(id.MinPopulation), big.NewInt(id.MaxPopulation)
	}
	return id.exact.least.big(), id.exact.most.big()
}
