package store

import (
	"errors"
	"fmt"
	"os"
	"time"
)

// longestHold is about how long a rename or a removal waits for a file that is held.
const longestHold = 2048 * time.Millisecond

var errHeld = errors.New("another program has the file open, or it is not yours to change")

func rename(from, to string) error { return whenFree(func() error { return os.Rename(from, to) }) }

func remove(path string) error { return whenFree(func() error { return os.Remove(path) }) }

// whenFree tries again while the file is held. Windows cannot rename or remove an
// open file, and virus scanners and indexers open every new one for a moment.
func whenFree(change func() error) error {
	err := change()
	for pause := time.Millisecond; held(err) && 2*pause <= longestHold; pause *= 2 {
		time.Sleep(pause)
		err = change()
	}
	if held(err) {
		return fmt.Errorf("%w: %w", errHeld, err)
	}
	return err
}
