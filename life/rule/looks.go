package rule

import (
	"image"
	"image/color"

	"lifescope/life/internal/rulefile"
)

// Looks is what a rule's file says of how its states are shown. It compares with ==, and the zero value says nothing.
// Its methods read the file's text, so keep what they return.
type Looks struct {
	sections rulefile.Looks
	states   int
}

// Looks returns the looks of a Tabled rule.
func (r Rule) Looks() Looks {
	if r.family != Tabled {
		return Looks{}
	}
	return Looks{r.file.Value().Looks, r.States()}
}

// Colours returns the colours of the states that have one, which may include state 0.
func (l Looks) Colours() map[State]color.RGBA { return l.sections.Palette(l.states) }

// StateName returns the name of a state, or "".
func (l Looks) StateName(s State) string { return printable(l.sections.StateName(s)) }

// Icons returns square icons indexed by state, or nil. State 0 has none. They are the smallest that are at least size
// pixels wide, or else the largest. Tinted icons are grey: white stands for the state's colour, and black for the background.
func (l Looks) Icons(size int) (icons []*image.NRGBA, tinted bool) {
	var best rulefile.IconSet
	for _, set := range l.sections.IconSets() {
		if best.Size < size && set.Size > best.Size || set.Size >= size && set.Size < best.Size {
			best = set
		}
	}
	if best.Icons == nil {
		return nil, false
	}
	icons = make([]*image.NRGBA, l.states)
	for state := 1; state < l.states; state++ {
		icons[state] = best.Icons[min(state, len(best.Icons))-1]
	}
	return icons, best.Tinted
}
