package windowtest

import (
	"strings"
	"testing"

	"lifescope/game/internal/expect"
)

// layouts sends key codes, and knows the generation of an R-pentomino by its population.
func layouts(t *testing.T, d *desktop) {
	setxkbmap := need(t, "setxkbmap")
	w := d.open("pentomino", "r-pentomino")
	use := func(layout, codes string) {
		_, err := d.try(setxkbmap, append([]string{"-option", ""}, strings.Fields(layout)...)...)
		expect.OK(t, err)
		for code := range strings.FieldsSeq(codes) {
			w.act("key", code)
		}
	}
	const (
		ctrl, alt, altGr, super, caps = "37+", "64+", "108+", "133+", "66+"
		c, g, n, q, comma, period     = "54", "42", "57", "24", "59", "60" // places on a US keyboard
	)
	for _, step := range []struct {
		about, layout, codes, copy string
		population                 int64
	}{
		{"Czech ] to open no dialog", "cz", altGr + g + " " + n, ctrl + c, 6},
		{"French Alt+. to advance by 8", "fr", alt + comma, ctrl + c, 11},
		{"Russian , to go back", "ru", comma, ctrl + c, 18},
		{"Super+N to do nothing", "us -option ctrl:nocaps", super + n + " " + comma, caps + c, 11},
		{"Caps Lock to close a dialog", "us -option caps:escape", g + " 66 " + period, ctrl + c, 18},
	} {
		use(step.layout, step.codes)
		w.copyWith(step.copy, step.about, population(step.population))
	}
	use("gr", "")
	w.quitWith(ctrl + q)
}
