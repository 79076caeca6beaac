package dialog

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"lifescope/game/internal/text"
	"lifescope/game/internal/wording"
	"lifescope/life/plane"
)

// Generation asks for a generation, absolute or counted from now. first is the earliest that is known.
func Generation(now, first int64, goTo func(int64)) Question {
	return Question{
		Title: "Go to generation", Action: "Go",
		Help: "A generation such as 5000, 1e9 or 2^40, or a distance from this one such as +500 or -20.",
		Read: func(typed string) (Answer, error) {
			target, sign, err := readSigned(typed)
			switch {
			case err != nil:
				return Answer{}, err
			case sign && target > 0 && now > math.MaxInt64-target:
				return Answer{}, errors.New("that is past the last generation, 2^63 − 1")
			case sign:
				target += now
			}
			if target < first {
				return Answer{}, fmt.Errorf("this pattern's history starts at generation %s", text.Commas(first))
			}
			return Answer{"Generation " + text.Commas(target), func() { goTo(target) }}, nil
		},
	}
}

// readSigned reads a whole number, and reports whether it had a sign.
func readSigned(typed string) (n int64, signed bool, err error) {
	typed = strings.ReplaceAll(typed, "−", "-")
	digits, negative := strings.CutPrefix(typed, "-")
	if !negative {
		digits = strings.TrimPrefix(typed, "+")
	}
	n, err = text.ParseGenerations(strings.TrimSpace(digits))
	if negative {
		n = -n
	}
	return n, digits != typed, err
}

// Cell asks for a position on the plane.
func Cell(goTo func(plane.Cell)) Question {
	return Question{
		Title: "Go to x, y", Action: "Go",
		Help: "Two whole numbers, such as 120, -45 or 2^31 -1e6. x grows to the right and y downwards.",
		Read: func(typed string) (Answer, error) {
			cell, err := readCell(typed)
			if err != nil {
				return Answer{}, err
			}
			return Answer{wording.Place(cell), func() { goTo(cell) }}, nil
		},
	}
}

func readCell(typed string) (plane.Cell, error) {
	// Spaces part the numbers if there are any, so that commas may still group digits.
	parts := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" ;()xy=", r) })
	if len(parts) != 2 {
		parts = strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" ;()xy=,", r) })
	}
	if len(parts) != 2 {
		return plane.Cell{}, errors.New("type x and y, with a comma or a space between them")
	}
	var xy [2]int64
	for i, part := range parts {
		n, _, err := readSigned(strings.Trim(part, ","))
		if err != nil || n < -plane.Limit || n > plane.Limit {
			return plane.Cell{}, fmt.Errorf("%q is not a whole number from -2^62 to 2^62", part)
		}
		xy[i] = n
	}
	return plane.Cell{X: xy[0], Y: xy[1]}, nil
}

// Generations asks for a number of generations, one or more.
func Generations(title, help, action string, initial int64, apply func(int64)) Question {
	return Question{
		Title: title, Help: help, Action: action, Initial: strconv.FormatInt(initial, 10),
		Read: func(typed string) (Answer, error) {
			n, err := text.ParseGenerations(typed)
			switch {
			case err != nil:
				return Answer{}, err
			case n == 0:
				return Answer{}, errors.New("it must be at least 1")
			}
			return Answer{text.Count(n, "generation"), func() { apply(n) }}, nil
		},
	}
}

// Density asks for the share of cells that a random fill puts in the named state.
func Density(state string, fill func(share float64)) Question {
	state = strings.ToLower(state)
	if state != "alive" {
		state = "in the state “" + state + "”"
	}
	return Question{
		Title: "Fill at random", Action: "Fill", Initial: "50",
		Help: "The percentage of the selection's cells that will be " + state + ".",
		Read: func(typed string) (Answer, error) {
			percent, err := strconv.ParseFloat(strings.Replace(strings.TrimRight(typed, "% "), ",", ".", 1), 64)
			if err != nil || !(percent >= 0 && percent <= 100) {
				return Answer{}, errors.New("type a percentage from 0 to 100")
			}
			return Answer{fmt.Sprintf("%g%% %s", percent, state), func() { fill(percent / 100) }}, nil
		},
	}
}

// Renumber asks for a new number for the present generation, which check may refuse.
func Renumber(check func(int64) error, set func(int64)) Question {
	return Question{
		Title: "Set generation", Action: "Set", Initial: "0",
		Help: "The cells stay as they are and get this number. The timeline then starts here.",
		Read: func(typed string) (Answer, error) {
			n, err := text.ParseGenerations(typed)
			if err == nil {
				err = check(n)
			}
			if err != nil {
				return Answer{}, err
			}
			return Answer{"Generation " + text.Commas(n), func() { set(n) }}, nil
		},
	}
}

// Offset asks how far to move a piece.
func Offset(move func(plane.Cell)) Question {
	return Question{
		Title: "Move by x, y", Action: "Move",
		Help: "Two whole numbers, such as 12, -5 or 2^20 0. x grows to the right and y downwards.",
		Read: func(typed string) (Answer, error) {
			offset, err := readCell(typed)
			if err == nil && offset == (plane.Cell{}) {
				err = errors.New("that would not move it")
			}
			if err != nil {
				return Answer{}, err
			}
			words := distance(offset.X, "right", "left") + " and " + distance(offset.Y, "down", "up")
			return Answer{words, func() { move(offset) }}, nil
		},
	}
}

func distance(cells int64, forwards, back string) string {
	if cells < 0 {
		return text.Count(-cells, "cell") + " " + back
	}
	return text.Count(cells, "cell") + " " + forwards
}
