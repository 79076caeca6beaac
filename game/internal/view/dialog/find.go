package dialog

import (
	"errors"
	"strings"

	"lifescope/game/internal/system/source"
	"lifescope/game/internal/text"
	"lifescope/life"
	"lifescope/life/pattern"
)

// Find asks which object to find, for when none is selected.
func Find(find func(object life.Snapshot, name string)) Question {
	return Question{
		Title: "Find copies of an object", Action: "Find", Initial: "glider",
		Help: "Type the name of a library pattern, or an apgcode. To find an object that is on the plane, select it first.",
		Read: func(typed string) (Answer, error) {
			if p, found := source.FromLibrary(typed); found {
				return Answer{p.Name + ", in any phase and orientation", func() { find(p.Snapshot, p.Name) }}, nil
			}
			if !strings.Contains(typed, "_") {
				return Answer{}, errors.New("the library has no pattern of that name")
			}
			shape, err := pattern.ParseApgcode(typed)
			if err != nil {
				return Answer{}, err
			}
			return Answer{"An object of " + text.Count(shape.Count(), "cell"), func() { find(life.Snapshot{Shape: shape}, "") }}, nil
		},
	}
}
