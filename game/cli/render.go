package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"lifescope/game/internal/text"
	"lifescope/game/internal/view/lettering"
	"lifescope/life/plane"
	"lifescope/life/rule"
	"lifescope/render"
)

type renderFlags struct {
	picture             render.Export // with the flags that need no more than reading
	output, size, theme string
	generations, until  int64
	margin              int64
	labels              bool
	rule                *rule.Rule
}

func renderCommand() *cobra.Command {
	var f renderFlags
	cmd := &cobra.Command{
		Use:   "render FILE -o OUT.png|OUT.svg|OUT.gif",
		Short: "Draw a pattern as a picture or an animation",
		Long: `Draw a pattern, or an area of it, as a PNG or SVG picture or an animated GIF. The GIF
of an oscillator or a spaceship loops seamlessly, and that of an area loops on what is
inside it, such as a gun without its growing stream.`,
		Example: `  lifescope render pulsar -o pulsar.gif
  lifescope render acorn --gens 5206 --size 1920x1080 -o acorn.png
  lifescope render pulsar --theme plain --cell-size 12 --margin 1 -o pulsar.svg
  lifescope render gosper-glider-gun --area -1,-1,40,24 --fps 15 -o gun.gif
  lifescope render reaction.rle --marks --gens 200 -o trail.png
  lifescope render r-pentomino --gens 100 --until 1100 --step 5 -o r-pentomino.gif`,
		Args:              oneFile,
		ValidArgsFunction: completeFile,
		RunE:              func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	var themes []string
	for _, theme := range render.PictureThemes() {
		themes = append(themes, theme.Name)
	}
	offerMarks(cmd)
	set := cmd.Flags()
	set.SortFlags = false
	set.StringVarP(&f.output, "output", "o", "", "the `file` to write, ending in .png, .svg or .gif")
	set.Var(generationsFlag(&f.generations), "gens", "generations to run first, such as 1000, 1e6 or 2^30")
	set.Var(ruleFlag(&f.rule), "rule", "use this rule instead of the file's")
	set.Var(&parsedFlag[plane.Rect]{value: &f.picture.Area, placeholder: "X,Y,W,H", parse: parseArea},
		"area", "the cells to show, as run reports bounds (default: the whole pattern)")
	set.IntVar(&f.picture.CellSize, "cell-size", 0, "`N` pixels a cell, from 1 to 64 (default: to suit the pattern)")
	set.StringVar(&f.size, "size", "", "`WxH` in pixels (default: to suit the pattern)")
	set.Int64Var(&f.margin, "margin", 0, "`N` empty cells on each side (default: a few, or none round an area)")
	set.BoolVar(&f.picture.Style.Grid, "grid", true, "draw grid lines; --grid=false leaves them out")
	set.StringVar(&f.theme, "theme", themes[0], "`name` of the colours: "+strings.Join(themes, ", "))
	set.BoolVar(&f.labels, "labels", false, "draw the labels of the file's LifeViewer script")
	set.Var(generationsFlag(&f.until), "until", "the last generation of a GIF, counted as --gens is")
	set.IntVar(&f.picture.Frames, "frames", 0, "`N` frames in a GIF (default: one period, or 120)")
	set.Var(generationsFlag(&f.picture.Step), "step", "generations from one frame of a GIF to the next (default: 1, or more for a long GIF)")
	set.Float64Var(&f.picture.FrameRate, "fps", 0, "`N` frames a second in a GIF, up to 50 (default: 20, or fewer for a short loop)")
	completeWords(cmd, "theme", themes...)
	return cmd
}

func parseArea(typed string) (plane.Rect, error) {
	var n [4]int64
	fields := strings.Split(typed, ",")
	valid := len(fields) == len(n)
	for i := 0; valid && i < len(n); i++ {
		var err error
		n[i], err = strconv.ParseInt(strings.TrimSpace(fields[i]), 10, 64)
		valid = err == nil
	}
	corner := plane.Cell{X: n[0], Y: n[1]}
	area := plane.Rect{Min: corner, Max: corner.Add(plane.Cell{X: n[2], Y: n[3]})}
	switch {
	case !valid || n[2] < 1 || n[3] < 1:
		return area, fmt.Errorf("%q is not a corner, a width and a height, such as -2,0,40,24", typed)
	case area.Empty() || !area.In(plane.Everywhere()):
		return area, fmt.Errorf("%q reaches past the edge of the plane", typed)
	}
	return area, nil
}

func (f *renderFlags) run(cmd *cobra.Command, file string) error {
	picture, err := f.export(cmd)
	if err != nil {
		return usagef("%v", err)
	}
	if err := checkFolder(f.output); err != nil {
		return err
	}
	loaded, err := load(cmd, file, f.rule)
	if err != nil {
		return err
	}
	if f.labels {
		picture.Labels, picture.Lettering = loaded.Script.Labels, lettering.New(cmd.Context())
	}
	picture.Snapshot, picture.MaxMemory = loaded.Snapshot, maxMemory(cmd)
	if err := advance(cmd, &picture.Snapshot, f.generations, false); err != nil {
		return err
	}
	progress := startProgress(cmd, "drawing")
	defer progress.Stop()
	picture.Progress = func(done, total int) { progress.Update(int64(done), int64(total)) }
	write := picture.WritePNG
	switch f.extension() {
	case ".svg":
		write = picture.WriteSVG
	case ".gif":
		write = picture.WriteGIF
	}
	return writeOutput(cmd, f.output, func(w io.Writer) error { return write(cmd.Context(), w) })
}

func (f *renderFlags) extension() string { return strings.ToLower(filepath.Ext(f.output)) }

// export checks the flags, so that a mistake is reported before any long work.
func (f *renderFlags) export(cmd *cobra.Command) (e render.Export, err error) {
	e, given := f.picture, cmd.Flags().Changed
	switch extension := f.extension(); {
	case extension != ".png" && extension != ".svg" && extension != ".gif":
		return e, errors.New("render needs -o with a file name that ends in .svg, .png or .gif")
	case extension != ".gif" && (given("frames") || given("step") || given("until") || given("fps")):
		return e, fmt.Errorf("--frames, --step, --until and --fps are for a .gif; a %s is one picture", extension)
	case given("frames") && e.Frames < 1 || given("step") && e.Step < 1:
		return e, errors.New("--frames and --step must be at least 1")
	case given("cell-size") && e.CellSize == 0 || given("fps") && e.FrameRate == 0:
		return e, errors.New("--cell-size and --fps must be more than 0")
	case given("until") && f.until <= f.generations:
		return e, errors.New("--until must be later than --gens")
	}
	if given("until") {
		e.Length = f.until - f.generations
	}
	if given("margin") {
		e.Margin = &f.margin
	}
	e.Style.Ages = true
	e.Style.Theme, err = render.PictureThemeNamed(f.theme)
	if err != nil {
		return e, err
	}
	if given("size") {
		e.Size, err = text.ParseSize(f.size)
		if err != nil {
			return e, err
		}
	}
	return e, e.Check()
}
