package dialog

import (
	"errors"

	"lifescope/game/internal/piece"
	"lifescope/game/internal/text"
)

// TimeShift asks by how many generations to move a piece, forwards or back.
func TimeShift(move func(generations int64)) Question {
	return Question{
		Title: "Move in time", Action: "Move",
		Help: "Generations to advance, such as 30, or to rewind, such as -100. The rest of the pattern stands still.",
		Read: func(typed string) (Answer, error) {
			n, _, err := readSigned(typed)
			switch {
			case err != nil:
				return Answer{}, err
			case n == 0 || max(n, -n) > piece.MaxGenerations:
				return Answer{}, errors.New("it must be from 1 to 2^40 generations, either way")
			case n < 0:
				return Answer{"Rewind by " + text.Count(-n, "generation"), func() { move(n) }}, nil
			}
			return Answer{"Advance by " + text.Count(n, "generation"), func() { move(n) }}, nil
		},
	}
}
