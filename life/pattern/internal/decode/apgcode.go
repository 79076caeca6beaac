package decode

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"lifescope/life"
	"lifescope/life/internal/wechsler"
	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/plane"
)

// An apgcode is a prefix, such as xq4 for a spaceship of period 4, an underscore and the cells.

// LooksLikeApgcode reports whether the text has the prefix of a code, and is no path.
func LooksLikeApgcode(text []byte) bool {
	prefix, _, found := bytes.Cut(text[:min(len(text), 100)], []byte("_"))
	if !found || len(prefix) < 2 || bytes.ContainsAny(text, " ./\\") {
		return false
	}
	switch kind, number := strings.ToLower(string(prefix[:2])), prefix[2:]; kind {
	case "xs", "xp", "xq", "yl":
		return len(number) > 0 && chars.MadeOf(number, chars.Digits)
	case "ov", "zz":
		return len(number) == 0
	}
	return false
}

type apgcodeDecoder struct {
	canvas
	code []byte
}

// Apgcode returns a decoder for one code.
func Apgcode(budget *limit.Budget) Decoder { return &apgcodeDecoder{canvas: canvas{budget: budget}} }

func (*apgcodeDecoder) Lines([]byte) (int, error) { return 0, nil }

func (a *apgcodeDecoder) Line(cells []byte, _ bool) error {
	a.code = append(a.code, cells...)
	if len(a.code) > limit.MaxText {
		return limit.Errorf("the apgcode is longer than %d MiB, the limit", limit.MaxText>>20)
	}
	return a.budget.Afford(uint64(len(a.code)))
}

func (a *apgcodeDecoder) Finish() (shape life.Shape, box plane.Rect, err error) {
	if !LooksLikeApgcode(a.code) {
		return shape, box, fmt.Errorf("%s is not an apgcode like xq4_153", chars.Excerpt(a.code))
	}
	prefix, body, _ := strings.Cut(string(bytes.ToLower(a.code)), "_")
	if prefix[0] != 'x' {
		return shape, box, fmt.Errorf("the apgcode %s holds no cells: only those that begin with xs, xp or xq do", chars.Excerpt(a.code))
	}
	if err := wechsler.Decode(body, a.set); err != nil {
		return shape, box, fmt.Errorf("the apgcode %s cannot be read: %w", chars.Excerpt(a.code), err)
	}
	shape, box, err = a.canvas.Finish()
	if stated, isStill := strings.CutPrefix(prefix, "xs"); err == nil && isStill && stated != strconv.FormatInt(shape.Count(), 10) {
		return life.Shape{}, box, fmt.Errorf("the apgcode %s has %d cells, not the number that it states", chars.Excerpt(a.code), shape.Count())
	}
	return shape, box, err
}
