package text

import (
	"errors"
	"testing"
)

func TestWords(t *testing.T) {
	for want, got := range map[string]string{
		"":                    Capital(""),
		"Glider":              Capital("glider"),
		"Éclair":              Capital("éclair"),
		"滑翔机":                 Capital("滑翔机"),
		"×2":                  Capital("×2"),
		"c/4 diagonal":        Capital("c/4 diagonal"),
		"Überall is no rule":  Sentence(errors.New("überall is no rule")),
		"a.rle is empty":      Sentence(errors.New("a.rle is empty")),
		"1 cell":              Count(1, "cell"),
		"1,103 cells":         Count(1103, "cell"),
		"2 or 3":              Numbers([]int{2, 3}),
		"1, 3 or 5 to 8":      Numbers([]int{1, 3, 5, 6, 7, 8}),
		"1, 3, 5, 7, … or 17": Numbers([]int{1, 3, 5, 7, 9, 11, 13, 15, 17}),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
