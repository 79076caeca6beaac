package pattern

import (
	"bytes"
	"context"
	"fmt"
	"strconv"
	"strings"

	"lifescope/life"
	"lifescope/life/internal/wechsler"
)

// An apgcode is a prefix, such as xq4 for a spaceship of period 4, an underscore and the cells.

func looksLikeApgcode(text []byte) bool {
	prefix, _, found := bytes.Cut(bytes.ToLower(sample(text)), []byte("_"))
	if !found || len(prefix) < 2 || bytes.ContainsAny(text, " ./\\") {
		return false
	}
	switch kind, number := string(prefix[:2]), prefix[2:]; kind {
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
	c := canvas{budget: newBudget(context.Background(), 0, func() int64 { return int64(len(code)) })}
	return c.drawApgcode([]byte(strings.TrimSpace(code)))
}

func (r *reader) readApgcode() (life.Shape, error) {
	piece, _ := r.lines.next()
	code, _ := unlitter(r.lines.whole(piece, maxPreamble))
	if r.lines.unended {
		return life.Shape{}, tooLargef("the apgcode is longer than %d MiB, the limit", maxPreamble>>20)
	}
	shape, err := r.canvas.drawApgcode(code)
	if err != nil {
		return life.Shape{}, err
	}
	return shape, r.readAfterword(func(text []byte) error {
		if looksLikeApgcode(text) {
			r.warn("there are more apgcodes; only the first was read")
		}
		return nil
	})
}

func (c *canvas) drawApgcode(code []byte) (life.Shape, error) {
	if !looksLikeApgcode(code) {
		return life.Shape{}, fmt.Errorf("%s is not an apgcode like xq4_153", excerpt(code))
	}
	prefix, body, _ := strings.Cut(string(bytes.ToLower(code)), "_")
	if prefix[0] != 'x' {
		return life.Shape{}, fmt.Errorf("the apgcode %s holds no cells: only those that begin with xs, xp or xq do", excerpt(code))
	}
	if err := wechsler.Decode(body, c.set); err != nil {
		return life.Shape{}, fmt.Errorf("the apgcode %s cannot be read: %w", excerpt(code), err)
	}
	shape, err := c.shape()
	if stated, isStill := strings.CutPrefix(prefix, "xs"); err == nil && isStill && stated != strconv.FormatInt(shape.Count(), 10) {
		return life.Shape{}, fmt.Errorf("the apgcode %s has %d cells, not the number that it states", excerpt(code), shape.Count())
	}
	return shape, err
}
