package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// Dir returns lifescope's folder within the user's configuration folder. It may not exist yet.
func Dir() (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(config, "lifescope"), nil
}

// PatternsDir returns the folder, within dir, of the patterns that a person added to the library.
func PatternsDir(dir string) string { return filepath.Join(dir, "patterns") }

// RulesDir returns the folder, within dir, of the rule files that a person installed.
func RulesDir(dir string) string { return filepath.Join(dir, "rules") }

// makeDir creates dir. The empty name, which Dir gives on failure, never means the working folder.
func makeDir(dir string) error {
	if dir == "" {
		return errors.New("this account has no configuration folder")
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return &writeError{dir, err}
	}
	return nil
}

// errNewer is the fault of a file whose format version this program does not know.
var errNewer = errors.New("it was written by a newer lifescope")

func checkVersion(found, known int) error {
	switch {
	case found > known:
		return errNewer
	case found < 1:
		return errors.New("it has no format version")
	}
	return nil
}

// setAside renames a file that cannot be used, so that nothing overwrites it, and returns the message that says so.
func setAside(what, path string, fault error) error {
	reason, label := fmt.Sprintf("it is damaged (%v)", fault), "damaged"
	if errors.Is(fault, errNewer) {
		reason, label = fault.Error(), "newer"
	}
	aside := fmt.Sprintf("%s.%s-%s", path, label, time.Now().Format("20060102-150405.000"))
	if err := rename(path, aside); err != nil {
		return fmt.Errorf("%s %s was not used: %s", what, path, reason)
	}
	return fmt.Errorf("%s was set aside as %s: %s", what, aside, reason)
}

// problems collects what went wrong in the background, for the window to show.
type problems struct {
	mu     sync.Mutex
	unread []error
	last   string
}

// report adds err unless it repeats the previous outcome, so that a full disk is announced once.
func (p *problems) report(err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err == nil {
		p.last = ""
	} else if err.Error() != p.last {
		p.last = err.Error()
		p.unread = append(p.unread, err)
	}
}

// Problems returns what has gone wrong since the previous call.
func (p *problems) Problems() []error {
	p.mu.Lock()
	defer p.mu.Unlock()
	unread := p.unread
	p.unread = nil
	return unread
}
