package dialog

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"lifescope/assets"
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
			if entry, ok := assets.FindWithStates(typed); ok {
				p, err := pattern.Read(context.Background(), bytes.NewReader(entry.RLE()), pattern.ReadOptions{States: pattern.AllStates})
				if err != nil {
					return Answer{}, err
				}
				return Answer{entry.Name + ", in any phase and orientation", func() { find(p.Snapshot, entry.Name) }}, nil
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
