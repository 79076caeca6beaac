package source

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"lifescope/life/pattern"
)

func TestAFileComesBeforeALibraryNameButAFolderDoesNot(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("glider", []byte("3o!"), 0o600), os.Mkdir("block", 0o700)); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]struct {
		cells int64
		path  string
	}{"glider": {3, "glider"}, "block": {4, ""}, "Acorn": {7, ""}, "xs6_696": {6, ""}} {
		if p, path, err := Open(t.Context(), file, pattern.ReadOptions{}); err != nil || p.Count() != want.cells || path != want.path {
			t.Errorf("%s gives %d cells from %q, %v", file, p.Count(), path, err)
		}
	}
}

func TestWhatCannotBeOpenedIsNamed(t *testing.T) {
	for file, want := range map[string]string{
		"gilder":    `"gilder" is not a file, a library pattern or an apgcode`,
		"acorn.rle": "acorn.rle: ",
		"xs5_33":    `the apgcode "xs5_33" has 4 cells`,
	} {
		if _, _, err := Open(t.Context(), file, pattern.ReadOptions{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", file, err, want)
		}
	}
}

func TestWaitingForInputCanBeCancelled(t *testing.T) {
	input, typist := io.Pipe()
	defer typist.Close()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		_, _ = io.WriteString(typist, "x")
		cancel()
	}()
	if _, err := ReadStream(ctx, input, pattern.ReadOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
