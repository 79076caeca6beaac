package cli

import (
	"fmt"
	"io"
	"math/big"

	"lifescope/game/internal/text"
	"lifescope/life"
)

type runReport struct {
	Generation int64         `json:"generation"`
	Population *big.Int      `json:"population"`
	Rule       string        `json:"rule"`
	Bounds     *boundsReport `json:"bounds"`
}

type boundsReport struct {
	X      int64  `json:"x"`
	Y      int64  `json:"y"`
	Width  uint64 `json:"width"`
	Height uint64 `json:"height"`
}

func report(w io.Writer, s life.Snapshot, asJSON bool) error {
	r, bounds := runReport{Generation: s.Generation, Population: s.Population(), Rule: s.Rule.String()}, "none"
	if b := s.Bounds(); !b.Empty() {
		r.Bounds = &boundsReport{b.Min.X, b.Min.Y, b.Width(), b.Height()}
		bounds = fmt.Sprintf("%s x %s at (%d, %d)", text.Commas(b.Width()), text.Commas(b.Height()), b.Min.X, b.Min.Y)
	}
	if asJSON {
		return writeJSON(w, r)
	}
	if name := s.Rule.Name(); name != "" {
		r.Rule += " (" + name + ")"
	}
	_, err := fmt.Fprintf(w, "generation  %s\npopulation  %s\nrule        %s\nbounds      %s\n",
		text.Commas(r.Generation), text.Commas(r.Population), r.Rule, bounds)
	return err
}
