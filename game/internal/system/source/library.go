package source

import (
	"bytes"
	"context"

	"lifescope/assets"
	"lifescope/life/pattern"
)

// FromLibrary returns the library's pattern of that name. They are small enough to read in a frame.
func FromLibrary(name string) (p pattern.Pattern, found bool) {
	entry, found := assets.FindWithStates(name)
	if !found {
		return p, false
	}
	p, err := pattern.Read(context.Background(), bytes.NewReader(entry.RLE()), pattern.ReadOptions{States: pattern.AllStates})
	if err != nil {
		panic(err) // The library is compiled in, and its tests read all of it.
	}
	return p, true
}
