package dialog

import (
	"errors"
	"strconv"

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

// Pin asks for a generation to keep in sight. It offers the present one, unless that is the first.
func Pin(now, first int64, pin func(int64)) Question {
	q := Generation(now, first, pin)
	q.Title, q.Action, q.Initial = "Pin a later generation", "Pin", "+100"
	q.Help = "It is drawn as a ghost over earlier ones, and follows every edit. Type a generation such as 500, or a distance from this one such as +100."
	if now > first {
		q.Initial = strconv.FormatInt(now, 10)
	}
	read := q.Read
	q.Read = func(typed string) (Answer, error) {
		if n, signed, err := readSigned(typed); err == nil && (signed && n <= first-now || !signed && n <= first) {
			return Answer{}, errors.New("it must be later than the start, generation " + text.Commas(first))
		}
		return read(typed)
	}
	return q
}
