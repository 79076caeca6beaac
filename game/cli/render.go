package cli

import (
	"errors"
	"image"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"lifescope/game/internal/text"
	"lifescope/render"
)

type renderFlags struct {
	output, size, theme string
	generations, step   int64
	frames              int
}

func renderCommand() *cobra.Command {
	var flags renderFlags
	cmd := &cobra.Command{
		Use:   "render FILE -o OUT.png|OUT.gif",
		Short: "Draw a pattern as a picture or an animation",
		Long: `Draw the whole pattern as a PNG picture or an animated GIF. No display is needed.

By default the GIF of an oscillator or a spaceship loops seamlessly over one period,
and travels with the spaceship. Any other pattern gets 120 frames, a generation apart.`,
		Example: `  lifescope render pulsar -o pulsar.gif
  lifescope render acorn --gens 5206 --size 1920x1080 --theme light -o acorn.png
  lifescope render r-pentomino --frames 200 --step 5 -o r-pentomino.gif`,
		Args:              oneFile,
		ValidArgsFunction: completeFile,
		RunE:              func(cmd *cobra.Command, args []string) error { return flags.run(cmd, args[0]) },
	}
	var themes []string
	for _, theme := range render.Themes() {
		themes = append(themes, theme.Name)
	}
	set := cmd.Flags()
	set.StringVarP(&flags.output, "output", "o", "", "the `file` to write, ending in .png or .gif")
	set.Var(generationsFlag(&flags.generations), "gens", "generations to run first, such as 1000, 1e6 or 2^30")
	set.IntVar(&flags.frames, "frames", 0, "frames in a GIF (default: one period, or 120)")
	set.Var(generationsFlag(&flags.step), "step", "generations from one frame of a GIF to the next (default: 1, or more for a long period)")
	set.StringVar(&flags.size, "size", "", "`WxH` in pixels (default: to suit the pattern)")
	set.StringVar(&flags.theme, "theme", themes[0], "`name` of the colours: "+strings.Join(themes, ", "))
	completeWords(cmd, "theme", themes...)
	return cmd
}

func (f *renderFlags) run(cmd *cobra.Command, file string) error {
	picture, err := f.export(cmd)
	if err != nil {
		return usagef("%v", err)
	}
	loaded, err := load(cmd, file, nil)
	if err != nil {
		return err
	}
	picture.Snapshot, picture.MaxMemory = loaded.Snapshot, maxMemory(cmd)
	if err := advance(cmd, &picture.Snapshot, f.generations); err != nil {
		return err
	}
	progress := startProgress(cmd, "drawing")
	defer progress.Stop()
	picture.Progress = func(done, total int) { progress.Update(int64(done), int64(total)) }
	write := picture.WritePNG
	if f.extension() == ".gif" {
		write = picture.WriteGIF
	}
	return writeOutput(cmd, f.output, func(w io.Writer) error { return write(cmd.Context(), w) })
}

func (f *renderFlags) extension() string { return strings.ToLower(filepath.Ext(f.output)) }

// export checks the flags, so that a mistake is reported before any long work.
func (f *renderFlags) export(cmd *cobra.Command) (render.Export, error) {
	given := cmd.Flags().Changed
	switch extension := f.extension(); {
	case extension != ".png" && extension != ".gif":
		return render.Export{}, errors.New("render needs -o with a file name that ends in .png or .gif")
	case extension == ".png" && (given("frames") || given("step")):
		return render.Export{}, errors.New("--frames and --step are for a .gif; a .png is one picture")
	case given("frames") && f.frames < 1 || given("step") && f.step < 1:
		return render.Export{}, errors.New("--frames and --step must be at least 1")
	}
	theme, err := render.ThemeNamed(f.theme)
	if err != nil {
		return render.Export{}, err
	}
	var size image.Point
	if given("size") {
		if size, err = text.ParseSize(f.size); err != nil {
			return render.Export{}, err
		}
	}
	e := render.Export{Style: render.Style{Theme: theme, Grid: true, Ages: true}, Size: size, Frames: f.frames, Step: f.step}
	return e, e.Check()
}
