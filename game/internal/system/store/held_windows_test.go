package store

import (
	"os"
	"testing"
	"testing/synctest"
	"time"

	"lifescope/game/internal/expect"
)

// scan holds a file open, as a virus scanner does.
func scan(t *testing.T, path string) (stop func()) {
	file, err := os.Open(path)
	expect.OK(t, err)
	return func() { file.Close() }
}

func TestASaveWaitsForAScanner(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := oldFile(t)
		time.AfterFunc(time.Second, scan(t, path))
		expect.OK(t, WriteFile(path, text("new")))
		wantOnly(t, path, "new")
	})
}

func TestAFileThatStaysOpenIsKeptAndExplained(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := oldFile(t)
		defer scan(t, path)()
		wantMessage(t, WriteFile(path, text("new")), path, "another program has the file open")
		wantOnly(t, path, "old")
	})
}
