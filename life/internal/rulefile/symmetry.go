package rulefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lifescope/life/internal/ruletree"
)

// neighbourhood is that of a table.
type neighbourhood struct {
	name       string
	ring       []int // in the order of a transition
	symmetries string
}

func neighbourhoodNamed(name string) (*neighbourhood, error) {
	const n, ne, e, se, s, sw, w, nw = ruletree.N, ruletree.NE, ruletree.E, ruletree.SE, ruletree.S, ruletree.SW, ruletree.W, ruletree.NW
	for _, h := range []neighbourhood{
		{"Moore", []int{n, ne, e, se, s, sw, w, nw}, "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute"},
		{"vonNeumann", []int{n, e, s, w}, "none rotate4 rotate4reflect reflect_horizontal permute"},
		{"hexagonal", []int{n, e, se, s, w, nw}, "none rotate2 rotate3 rotate6 rotate6reflect permute"},
		{"oneDimensional", []int{w, e}, "none reflect permute"},
	} {
		if strings.EqualFold(name, h.name) {
			return &h, nil
		}
	}
	return nil, fmt.Errorf("the neighborhood %s is none of Moore, vonNeumann, hexagonal and oneDimensional", quoted(name))
}

// symmetry is the ways in which a transition's ring may be read.
type symmetry struct {
	images  [][]int // each gives, for every place in the ring, the entry that stands there
	permute bool    // any order will do; images then has only the first
}

func (h *neighbourhood) symmetryNamed(typed string) (*symmetry, error) {
	name := strings.ToLower(typed)
	if !slices.Contains(strings.Fields(h.symmetries), name) {
		return nil, fmt.Errorf("%s is not a symmetry of the %s neighborhood, which has %s", quoted(typed), h.name, strings.ReplaceAll(h.symmetries, " ", ", "))
	}
	turns, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(name, "rotate"), "reflect"))
	if err != nil {
		turns = 1
	}
	s, size := &symmetry{permute: name == "permute"}, len(h.ring)
	for turn := range turns {
		image, mirrored := make([]int, size), make([]int, size)
		for place := range size {
			image[place] = (place + turn*size/turns) % size
		}
		for place := range size {
			mirrored[place] = image[(size-place)%size] // about the first place, which is north
		}
		if name == "reflect" {
			mirrored = []int{1, 0}
		}
		s.images = append(s.images, image)
		if strings.Contains(name, "reflect") {
			s.images = append(s.images, mirrored)
		}
	}
	return s, nil
}
