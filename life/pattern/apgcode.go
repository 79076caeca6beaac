package pattern

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"strings"

	"lifescope/life"
	"lifescope/life/internal/wechsler"
	"lifescope/life/plane"
)

// An apgcode is a prefix, such as xq4 for a spaceship of period 4, an underscore and the cells.

func looksLikeApgcode(text []byte) bool {
	prefix, _, found := bytes.Cut(sample(text), []byte("_"))
	if !found || len(prefix) < 2 || bytes.ContainsAny(text, " ./\\") {
		return false
	}
	switch kind, number := strings.ToLower(string(prefix[:2])), prefix[2:]; kind {
	case "xs", "xp", "xq", "yl":
		return len(number) > 0 && madeOf(number, digits)
	case "ov", "zz":
		return len(number) == 0
	}
	return false
}

// ParseApgcode returns the cells of a code such as "xq4_153", with the top-left
// corner of their bounding box at (0, 0). A code names no rule.
func ParseApgcode(code string) (life.Shape, error) {
	budget := newBudget(context.Background(), 0, func() int64 { return int64(len(code)) })
	shape, _, err := (&apgcodeDecoder{canvas{budget: budget}, []byte(strings.TrimSpace(code))}).finish()
	return shape, err
}

type apgcodeDecoder struct {
	canvas
	code []byte
}

func (*apgcodeDecoder) lines([]byte) (int, error) { return 0, nil }

func (a *apgcodeDecoder) line(cells []byte, _ bool) error {
	a.code = append(a.code, cells...)
	if len(a.code) > maxText {
		return tooLargef("the apgcode is longer than %d MiB, the limit", maxText>>20)
	}
	return a.budget.afford(uint64(len(a.code)))
}

func (a *apgcodeDecoder) finish() (shape life.Shape, box plane.Rect, err error) {
	if !looksLikeApgcode(a.code) {
		return shape, box, fmt.Errorf("%s is not an apgcode like xq4_153", excerpt(a.code))
	}
	prefix, body, _ := strings.Cut(string(bytes.ToLower(a.code)), "_")
	if prefix[0] != 'x' {
		return shape, box, fmt.Errorf("the apgcode %s holds no cells: only those that begin with xs, xp or xq do", excerpt(a.code))
	}
	if err := wechsler.Decode(body, a.set); err != nil {
		return shape, box, fmt.Errorf("the apgcode %s cannot be read: %w", excerpt(a.code), err)
	}
	shape, box, err = a.canvas.finish()
	if stated, isStill := strings.CutPrefix(prefix, "xs"); err == nil && isStill && stated != strconv.FormatInt(shape.Count(), 10) {
		return life.Shape{}, box, fmt.Errorf("the apgcode %s has %d cells, not the number that it states", excerpt(a.code), shape.Count())
	}
	return shape, box, err
}
