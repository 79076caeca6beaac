package cli

import (
	"encoding/json"
	"io"

	"github.com/spf13/cobra"

	"lifescope/life/analysis"
	"lifescope/life/plane"
)

func printJSON[T any](cmd *cobra.Command, value T) error { return writeJSON(cmd.OutOrStdout(), value) }

func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

type boundsJSON struct {
	X      int64  `json:"x"`
	Y      int64  `json:"y"`
	Width  uint64 `json:"width"`
	Height uint64 `json:"height"`
}

func boundsOf(box plane.Rect) boundsJSON {
	return boundsJSON{box.Min.X, box.Min.Y, box.Width(), box.Height()}
}

type tallyJSON struct {
	Apgcode *string `json:"apgcode"`
	Name    *string `json:"name"`
	Count   int     `json:"count"`
	Kind    string  `json:"kind"`
	Period  int64   `json:"period"`
}

func talliesJSON(objects []analysis.Tally) []tallyJSON {
	tallies := []tallyJSON{}
	for _, t := range objects {
		tallies = append(tallies, tallyJSON{orNull(t.Apgcode), orNull(t.Name), len(t.Places), t.Kind.String(), t.Period})
	}
	return tallies
}

type growthJSON struct {
	Cells  int64 `json:"cells"`
	Period int64 `json:"period"`
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
