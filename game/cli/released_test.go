package cli

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"image/gif"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

var releasedProgram = flag.String("released", "", "record testdata/released.txt from the `program` built at the release")

// TestReleasedCommandsKeepTheirOutput replays testdata/released.txt. Each case there is a line
// "$ ARGUMENTS", with any standard input after " <<< ", and then what the release made of it.
// JSON may gain keys, and the text of identify further lines at its end.
// Messages on standard error are not part of the promise.
func TestReleasedCommandsKeepTheirOutput(t *testing.T) {
	path, _ := filepath.Abs("testdata/released.txt")
	transcript, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var recorded strings.Builder
	for _, entry := range strings.Split("\n"+string(transcript), "\n$ ")[1:] {
		line, want, _ := strings.Cut(entry, "\n")
		t.Run(line, func(t *testing.T) {
			t.Chdir(t.TempDir())
			arguments, input, _ := strings.Cut(line, " <<< ")
			got := outcome(t, strings.ReplaceAll(input, `\n`, "\n"), strings.Fields(arguments))
			fmt.Fprintf(&recorded, "$ %s\n%s\n", line, got)
			released, isDone := strings.CutSuffix(strings.TrimSpace(want), "[exit 0]")
			goesOn := strings.HasPrefix(line, "identify ") && isDone && strings.HasPrefix(got, released) && strings.HasSuffix(got, "[exit 0]\n")
			if *releasedProgram == "" && !goesOn && !keeps(strings.TrimSpace(got), strings.TrimSpace(want)) {
				t.Errorf("got\n%s\nbut the release gave\n%s", got, want)
			}
		})
	}
	if *releasedProgram != "" {
		if err := os.WriteFile(path, []byte(recorded.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// outcome runs a command in an empty folder, and returns its output, its files and its exit code.
func outcome(t *testing.T, input string, arguments []string) string {
	var r result
	if *releasedProgram == "" {
		r = lifescope(t, input, arguments...)
	} else {
		cmd := exec.CommandContext(t.Context(), *releasedProgram, arguments...)
		cmd.Stdin = strings.NewReader(input)
		output, _ := cmd.Output()
		r.stdout, r.code = string(output), cmd.ProcessState.ExitCode()
	}
	files, _ := os.ReadDir(".")
	for _, file := range files {
		content, _ := os.ReadFile(file.Name())
		r.stdout += "[" + file.Name() + "]\n" + describe(content)
	}
	return fmt.Sprintf("%s[exit %d]\n", r.stdout, r.code)
}

func describe(file []byte) string {
	if picture, err := png.DecodeConfig(bytes.NewReader(file)); err == nil {
		return fmt.Sprintf("PNG of %dx%d\n", picture.Width, picture.Height)
	}
	if film, err := gif.DecodeAll(bytes.NewReader(file)); err == nil {
		return fmt.Sprintf("GIF of %dx%d, %d frames of %d0 ms\n", film.Config.Width, film.Config.Height, len(film.Image), film.Delay[0])
	}
	return string(file)
}

func keeps(got, want string) bool {
	gotLine, gotRest, _ := strings.Cut(got, "\n")
	wantLine, wantRest, _ := strings.Cut(want, "\n")
	return got == want || gotRest == wantRest && json.Valid([]byte(wantLine)) && holds(decoded(gotLine), decoded(wantLine))
}

func decoded(text string) (value any) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	_ = decoder.Decode(&value) // nil holds nothing
	return value
}

// holds reports whether one JSON value is another, but for added keys.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for key, value := range want {
			own, has := object[key]
			ok = ok && has && holds(own, value)
		}
		return ok
	case []any:
		list, ok := got.([]any)
		ok = ok && len(list) == len(want)
		for i := range want {
			ok = ok && holds(list[i], want[i])
		}
		return ok
	}
	return reflect.DeepEqual(got, want)
}
