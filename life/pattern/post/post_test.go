package post_test

import (
	"errors"
	"strings"
	"testing"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/pattern/post"
	"lifescope/life/pattern/script"
)

func read(t *testing.T, text string) pattern.Pattern {
	t.Helper()
	p, err := pattern.Read(t.Context(), strings.NewReader(text), pattern.ReadOptions{States: pattern.AllStates})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEachForm(t *testing.T) {
	p := read(t, "#CXRLE Pos=5,6 Gen=7\n#N Glider [/code]\nx = 3, y = 3, rule = HighLife\nbo$2bo$3o!")
	p.Script.View = script.View{Zoom: 8, Rate: 10}
	p.Script.Labels = []script.Label{{At: life.Cell{X: 6, Y: 4}, Text: "here"}}
	for form, want := range map[post.Form]string{
		post.Forum: "[code]\n#N Glider [\u2060/code]\n#C [[ ZOOM 8 GPS 10 ]]\n#C [[ LABEL 1 -2 8 \"here\" ]]\n" +
			"x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n[/code]\n",
		post.Plain:   "x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n",
		post.Dots:    "!Rule: B36/S23\n.O.\n..O\nOOO\n",
		post.Apgcode: "xq4_153/b36s23",
	} {
		text, warnings, err := post.Text(t.Context(), p, form, 0)
		if text != want || warnings != nil || err != nil {
			t.Errorf("got %q, %q, %v; want %q", text, warnings, err, want)
		}
	}
}

func TestWhatAFormCannotSay(t *testing.T) {
	const offCentre = "#CXRLE Pos=2,2\nx = 2, y = 2, rule = Life:P10\n2o$2o!"
	for _, c := range []struct {
		pattern       string
		form          post.Form
		text, warning string
	}{
		{offCentre, post.Forum, "Pos=2,2", ""},
		{offCentre, post.Plain, "2o$2o!", "middle of its grid"},
		{"#CXRLE Gen=7\nx = 1, y = 1, rule = B0/S\no!", post.Plain, "#CXRLE Gen=1\n", "generation is odd"},
		{"2o$o!", post.Apgcode, "xs4_33", "becomes at generation 1"},
	} {
		text, warnings, err := post.Text(t.Context(), read(t, c.pattern), c.form, 0)
		warned := strings.Join(warnings, "")
		if err != nil || !strings.Contains(text, c.text) || !strings.Contains(warned, c.warning) || (warned == "") != (c.warning == "") {
			t.Errorf("%q gives %q, %q, %v", c.pattern, text, warnings, err)
		}
	}
	if _, _, err := post.Text(t.Context(), read(t, "o!"), post.Apgcode, 0); err == nil {
		t.Error("a pattern that dies has an apgcode")
	}
	if _, _, err := post.Text(t.Context(), read(t, "o9999b9999$o9999bo!"), post.Dots, 3<<20); !errors.Is(err, pattern.ErrTooLarge) {
		t.Errorf("a vast picture gives %v", err)
	}
}

func TestFormsWithoutStatesSaySo(t *testing.T) {
	const marked = "x = 3, y = 2, rule = LifeHistory\nBCA$.AE!\n"
	for _, c := range []struct {
		text       string
		form       post.Form
		want, says string
	}{
		{marked, post.Plain, marked, ""},
		{marked, post.Dots, "OO\nOO\n", "only the live cells"},
		{marked, post.Apgcode, "xs4_33", "only the live cells"},
		{"x = 4, y = 2, rule = LifeHistory\n2A.F$2A!", post.Apgcode, "", "depends on other states"},
		{"x = 2, y = 2, rule = /2/3\nAB$AB!", post.Apgcode, "", "depends on other states"},
		{"x = 2, y = 2, rule = MAPQ8m/xQ\n2o$2o!", post.Apgcode, "", "MAP"},
	} {
		text, warnings, err := post.Text(t.Context(), read(t, c.text), c.form, 0)
		if err != nil {
			warnings = []string{err.Error()}
		}
		if said := strings.Join(warnings, ""); text != c.want || !strings.Contains(said, c.says) || c.says == "" && said != "" {
			t.Errorf("%q in form %d gives %q and %q", c.text, c.form, text, said)
		}
	}
}
