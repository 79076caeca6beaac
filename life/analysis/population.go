package analysis

import (
	"math"
	"math/big"

	"lifescope/life/internal/uint128"
)

func (r run) population() uint128.Count {
	if count := r.Count(); count < math.MaxInt64 {
		return uint128.Count{Low: uint64(count)}
	}
	return uint128.Of(r.Population())
}

// populationRange is the least and the most of some populations.
type populationRange struct{ least, most uint128.Count }

func (r *populationRange) add(p uint128.Count) {
	if p.Less(r.least) {
		r.least = p
	}
	if r.most.Less(p) {
		r.most = p
	}
}

func (id *Identity) setPopulations(r populationRange) {
	id.MinPopulation, id.MaxPopulation = r.least.Saturated(), r.most.Saturated()
	if id.MaxPopulation == math.MaxInt64 {
		id.exact = r
	}
}

// Populations returns the exact range for which MinPopulation and MaxPopulation stand.
func (id Identity) Populations() (least, most *big.Int) {
	if id.exact == (populationRange{}) {
		return big.NewInt(id.MinPopulation), big.NewInt(id.MaxPopulation)
	}
	return id.exact.least.Big(), id.exact.most.Big()
}
