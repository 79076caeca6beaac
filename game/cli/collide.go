package cli

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"lifescope/game/internal/collision"
	"lifescope/game/internal/text"
	"lifescope/game/internal/wording"
	"lifescope/life/analysis"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

type collideFlags struct {
	outputFlags
	rule  *rule.Rule
	limit int64
	json  bool
}

func collideCommand() *cobra.Command {
	var f collideFlags
	cmd := &cobra.Command{
		Use:   "collide A B",
		Short: "List every collision of a spaceship with another object",
		Long: `List every distinct collision of a spaceship with a spaceship, an oscillator or a
still life, over all orientations, lanes and timings, with its pattern and what
it leaves. Collisions that are rotations, reflections or time shifts of each
other count once. A and B may come in either order, and each is a FILE.

` + fileHelp,
		Example: `  lifescope collide glider glider
  lifescope collide lwss xs4_33 --json
  lifescope collide glider blinker --rule HighLife -o sheet.rle`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return usagef("expected two objects, A and B, but got %d; quote a name that has blanks in it", len(args))
			}
			return nil
		},
		ValidArgsFunction: completeTwoFiles,
		RunE:              f.collide,
	}
	flags := cmd.Flags()
	flags.Var(ruleFlag(&f.rule), "rule", "use this rule instead of the objects' own")
	flags.Var(limitFlag(&f.limit), "max-gens", "give a collision up after this many generations (default: once it has grown by thousands of cells, or taken some seconds)")
	flags.StringVarP(&f.output, "output", "o", "", "write them all to `OUT` as one labelled sheet, or - for standard output")
	flags.BoolVar(&f.json, "json", false, "print the result as JSON")
	return cmd
}

func (f *collideFlags) collide(cmd *cobra.Command, files []string) error {
	out, err := f.destination(cmd)
	if err != nil {
		return err
	}
	objects, err := loadObjects(cmd, files, f.rule)
	if err != nil {
		return err
	}
	bar := startProgress(cmd, "colliding")
	all, err := collision.All(cmd.Context(), objects[0], objects[1], collision.Options{MaxGenerations: f.limit, MaxMemory: maxMemory(cmd), Progress: bar.Update})
	bar.Stop()
	if err != nil {
		return err
	}
	if err := writeSheet(cmd, out, objects, all); err != nil {
		return err
	}
	report := cmd.OutOrStdout()
	if out.path == standardStream {
		report = cmd.ErrOrStderr()
	}
	listed, err := listCollisions(cmd, all)
	switch {
	case err != nil:
		return err
	case f.json:
		return writeJSON(report, collideJSON{objects[0].Rule.String(), listed})
	}
	return printCollisions(report, all, listed)
}

// loadObjects reads both files in one rule. A name or an apgcode is in Life only by default, and so takes the other's.
func loadObjects(cmd *cobra.Command, files []string, override *rule.Rule) (objects [2]collision.Object, err error) {
	var read [2]pattern.Pattern
	for i, file := range files {
		if i > 0 && file == files[0] { // Standard input can be read only once.
			read[i] = read[0]
			continue
		}
		read[i], err = load(cmd, file, override)
		if err != nil {
			return objects, err
		}
	}
	for i, p := range read {
		if other := read[1-i].Rule; p.Rule == (rule.Rule{}) && other != p.Rule {
			say(cmd, "note: %s is taken in %s, the rule of %s", files[i], other, files[1-i])
			p.Rule = other
		}
		objects[i], err = collision.NewObject(cmd.Context(), p.Snapshot, maxMemory(cmd))
		if err != nil {
			return objects, fmt.Errorf("%s: %w", files[i], err)
		}
		if id := objects[i].Identity; id.Start > 0 {
			say(cmd, "note: %s is taken as the %s that it becomes after %s", files[i], wording.Class(id), text.Count(id.Start, "generation"))
		}
	}
	return objects, nil
}

func writeSheet(cmd *cobra.Command, out destination, objects [2]collision.Object, all []collision.Collision) error {
	if out.path == "" {
		return nil
	}
	label := func(i int) string { return fmt.Sprintf("%d\n%s", i+1, leaves(all[i].Census, 2)) }
	sheet, err := collision.Sheet(cmd.Context(), all, label, maxMemory(cmd))
	if err != nil {
		return err
	}
	title := func(o collision.Object) string { return wording.Title(analysis.Tally{Identity: o.Identity}) }
	sheet.Rule = objects[0].Rule
	sheet.Name = "Collisions of " + title(objects[0]) + " with " + title(objects[1])
	sheet.Comments = []string{countCollisions(all) + "."}
	return out.write(cmd, sheet, maxMemory(cmd))
}

// leaves says what a collision ends in, naming so many sorts of object at most.
func leaves(c analysis.Census, sorts int) string {
	if !c.Settled {
		return "unsettled after " + text.Commas(c.Searched)
	}
	return wording.FirstProducts(c.Objects, sorts)
}

// countCollisions gives their number, by approach: "71 collisions: 38 at right angles and 33 head-on".
func countCollisions(all []collision.Collision) string {
	counts := map[collision.Approach]int{}
	for _, c := range all {
		counts[c.Approach]++
	}
	delete(counts, collision.Struck)
	var parts []string
	for _, approach := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, text.Commas(counts[approach])+" "+approach.String())
	}
	if len(parts) == 0 {
		return text.Count(len(all), "collision")
	}
	return text.Count(len(all), "collision") + ": " + wording.Listed(parts)
}

type collideJSON struct {
	Rule       string          `json:"rule"`
	Collisions []collisionJSON `json:"collisions"`
}

type collisionJSON struct {
	RLE       string      `json:"rle"`
	Approach  string      `json:"approach,omitzero"`
	SettledAt *int64      `json:"settled_at"`
	Objects   []tallyJSON `json:"objects"`
	Searched  int64       `json:"searched,omitzero"`
}

func listCollisions(cmd *cobra.Command, all []collision.Collision) ([]collisionJSON, error) {
	listed := []collisionJSON{}
	for _, c := range all {
		var rle strings.Builder
		if _, err := pattern.Write(cmd.Context(), &rle, pattern.Pattern{Snapshot: c.Start}, pattern.WriteOptions{NoPosition: true}); err != nil {
			return nil, err
		}
		entry := collisionJSON{RLE: rle.String(), Approach: c.Approach.String(), Objects: talliesJSON(c.Census.Objects)}
		if c.Census.Settled {
			entry.SettledAt = &c.Census.SettledAt
		} else {
			entry.Searched = c.Census.Searched
		}
		listed = append(listed, entry)
	}
	return listed, nil
}

// printCollisions puts the products last, since those of one collision can fill a line.
func printCollisions(w io.Writer, all []collision.Collision, listed []collisionJSON) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, countCollisions(all))
	width := len(fmt.Sprint(len(all)))
	for i, c := range all {
		if i == 0 || c.Approach != all[i-1].Approach {
			if c.Approach != collision.Struck {
				fmt.Fprintf(table, "\n%s\n", text.Capital(c.Approach.String()))
			}
			fmt.Fprintf(table, "  %*s\tsettles\tpattern\tleaves\n", width, "")
		}
		settles := "-"
		if c.Census.Settled {
			settles = text.Commas(c.Census.SettledAt)
		}
		_, cells, _ := strings.Cut(listed[i].RLE, "\n")
		fmt.Fprintf(table, "  %*d\t%7s\t%s\t%s\n", width, i+1, settles, strings.ReplaceAll(cells, "\n", ""), leaves(c.Census, len(c.Census.Objects)))
	}
	return table.Flush()
}
