package cli

import (
	"fmt"
	"io"
	"math/big"
	"strings"

	"github.com/spf13/cobra"

	"lifescope/game/internal/text"
	"lifescope/game/internal/wording"
	"lifescope/life"
	"lifescope/life/rule"
)

type runJSON struct {
	Generation int64       `json:"generation"`
	Population *big.Int    `json:"population"`
	Rule       string      `json:"rule"`
	Bounds     *boundsJSON `json:"bounds"`
	States     stateCounts `json:"states,omitzero"`
}

// stateCounts holds the number of cells in each state. It is nil where states are not reported.
type stateCounts []*big.Int

// MarshalJSON lists the states that have cells, in the order of their numbers.
func (c stateCounts) MarshalJSON() ([]byte, error) {
	var members []string
	for state, count := range c {
		if count.Sign() > 0 {
			members = append(members, fmt.Sprintf(`"%d":%v`, state, count))
		}
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

func (c stateCounts) text(r rule.Rule) string {
	var lines strings.Builder
	for state, count := range c {
		if count.Sign() > 0 {
			fmt.Fprintf(&lines, "state %-5d %s (%s)\n", state, text.Commas(count), strings.ToLower(r.StateName(life.State(state))))
		}
	}
	return lines.String()
}

func report(cmd *cobra.Command, w io.Writer, s life.Snapshot, asJSON bool) error {
	r := runJSON{Generation: s.Generation, Population: s.Population(), Rule: s.Rule.String()}
	bounds := "none"
	if b := s.Bounds(); !b.Empty() {
		r.Bounds, bounds = new(boundsOf(b)), wording.Box(b)
	}
	if s.Rule.States() > 2 || keepsMarks(cmd) {
		counts, err := s.Populations(cmd.Context(), maxMemory(cmd))
		if err != nil {
			return err
		}
		r.States = append(stateCounts{}, counts...)
	}
	if asJSON {
		return writeJSON(w, r)
	}
	if name := s.Rule.Name(); name != "" && !strings.HasPrefix(r.Rule, name) {
		r.Rule += " (" + name + ")"
	}
	_, err := fmt.Fprintf(w, "generation  %s\npopulation  %s\nrule        %s\nbounds      %s\n%s",
		text.Commas(r.Generation), text.Commas(r.Population), r.Rule, bounds, r.States.text(s.Rule))
	return err
}
