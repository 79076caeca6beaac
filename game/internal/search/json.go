package search

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"lifescope/life/rule"
)

const jsonVersion = 1

type tallyJSON struct {
	Rule      string         `json:"rule"`
	Symmetry  Symmetry       `json:"symmetry"`
	Seed      string         `json:"seed"`
	Soups     int64          `json:"soups"`
	First     int64          `json:"first"`
	Next      int64          `json:"next"`
	Objects   []rowJSON      `json:"objects"`
	Notable   []rowJSON      `json:"notable"`
	Longest   []lifespanJSON `json:"longest_lived"`
	Exploded  int64          `json:"exploded"`
	Explosive bool           `json:"explosive"`
	Version   int            `json:"version"`
	RuleFile  string         `json:"rule_file,omitempty"`
}

type rowJSON struct {
	Apgcode string  `json:"apgcode"`
	Name    *string `json:"name"`
	Count   int64   `json:"count"`
	Samples []int64 `json:"samples"`
}

type lifespanJSON struct {
	Soup        int64 `json:"soup"`
	Generations int64 `json:"settled_at"`
}

func converted[From, To any](list []From, convert func(From) To) []To {
	result := make([]To, len(list))
	for i, item := range list {
		result[i] = convert(item)
	}
	return result
}

// MarshalJSON gives the form that the command line prints, from which a search can go on.
func (t Tally) MarshalJSON() ([]byte, error) {
	write := func(r Row) rowJSON {
		if r.Name == "" {
			return rowJSON{r.Apgcode, nil, r.Count, r.Samples}
		}
		return rowJSON{r.Apgcode, &r.Name, r.Count, r.Samples}
	}
	return json.Marshal(tallyJSON{
		Rule: t.Rule.String(), Symmetry: t.Symmetry, Seed: t.Root, Soups: t.Count, First: t.First, Next: t.Next(),
		Objects: converted(t.Objects, write), Notable: converted(t.Notable, write),
		Longest:  converted(t.Longest, func(l Lifespan) lifespanJSON { return lifespanJSON(l) }),
		Exploded: t.Exploded, Explosive: t.Explosive(), Version: jsonVersion, RuleFile: t.Rule.FileText(),
	})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (t *Tally) UnmarshalJSON(data []byte) error {
	var j tallyJSON
	if err := json.Unmarshal(data, &j); err != nil {
		return err
	}
	if j.Version != jsonVersion {
		return fmt.Errorf("the tally is of version %d, and only version %d is known", j.Version, jsonVersion)
	}
	r, err := j.rule()
	if err != nil {
		return err
	}
	read := func(r rowJSON) Row {
		if r.Name == nil {
			return Row{r.Apgcode, "", r.Count, r.Samples}
		}
		return Row{r.Apgcode, *r.Name, r.Count, r.Samples}
	}
	whole := Tally{
		Soups: Soups{r, j.Symmetry, j.Seed}, First: j.First, Count: j.Soups, Exploded: j.Exploded,
		Objects: converted(j.Objects, read), Notable: converted(j.Notable, read),
		Longest: converted(j.Longest, func(l lifespanJSON) Lifespan { return Lifespan(l) }),
	}
	if err := whole.checkNumbers(); err != nil {
		return err
	}
	*t = whole
	return nil
}

// rule needs no file beside the tally, since that may be gone by the time the search goes on.
func (j tallyJSON) rule() (rule.Rule, error) {
	if j.RuleFile == "" {
		return rule.ParseAny(j.Rule)
	}
	file, err := rule.ReadFile(j.Rule, j.RuleFile)
	if err != nil {
		return rule.Rule{}, err
	}
	r, ok := file.Rule()
	if !ok {
		return r, fmt.Errorf("the tally's file for %s has no table or tree", j.Rule)
	}
	return r, nil
}

func (t Tally) checkNumbers() error {
	if t.First < 0 || t.Count < 0 || t.Count > math.MaxInt64-t.First {
		return errors.New("soups are numbered from 0 to 2^63 − 1")
	}
	for _, row := range slices.Concat(t.Objects, t.Notable) {
		if row.Count < 1 || len(row.Samples) == 0 {
			return fmt.Errorf("the tally has no count or no sample for %q", row.Apgcode)
		}
	}
	return nil
}
