package pattern_test

import (
	"slices"
	"strings"
	"testing"

	"lifescope/life/internal/wechsler"
	"lifescope/life/pattern"
)

func TestApgcodesBothWays(t *testing.T) {
	gap := func(columns int) string { return "O" + strings.Repeat(".", columns) + "O" }
	for code, rows := range map[string]string{
		"xs0_0":        "",
		"xs4_33":       "OO OO",
		"xs6_696":      ".O. O.O O.O .O.",
		"xp2_7":        "O O O",
		"xq4_153":      "OOO ..O .O.",
		"xp15_4r4z4r4": ".O. .O. O.O .O. .O. .O. .O. O.O .O. .O.",
		"xs2_1zz01":    "O . . . . . . . . . .O",
		"xs2_1w1":      gap(2),
		"xs2_1x1":      gap(3),
		"xs2_1y01":     gap(4),
		"xs2_1yz1":     gap(39),
		"xs2_1yz01":    gap(40),
		"xs2_1yzy11":   gap(44),
	} {
		want := picture(0, 0, rows)
		wantShape(t, code, must(pattern.ParseApgcode(code)), want)
		cells := slices.Collect(picture(-7, 1<<40, rows).Cells())
		slices.Reverse(cells)
		if _, body, _ := strings.Cut(code, "_"); wechsler.Encode(cells) != body {
			t.Errorf("%s is encoded as %s", code, wechsler.Encode(cells))
		}
	}
}

func TestBadApgcodes(t *testing.T) {
	for code, cause := range map[string]string{
		"glider": "not an apgcode", "xq4_": "nothing follows", "xq4_15y": "ends in y", "xq4_1-3": "not a letter", "ov_p30": "holds no cells",
	} {
		if _, err := pattern.ParseApgcode(code); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v; want %q", code, err, cause)
		}
	}
}
