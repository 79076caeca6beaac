package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"sync"
	"time"
)

const (
	settingsVersion = 1
	// settingsDelay gathers the changes of a dragged slider or window edge into few writes.
	settingsDelay = 500 * time.Millisecond
)

// Preferences holds the Settings in force and keeps their file up to date in the background.
type Preferences struct {
	problems
	dir string

	state   sync.Mutex
	current Settings
	timer   *time.Timer // set while a write is due

	writing sync.Mutex
	written Settings
}

// settingsFields is the settings file key by key, including keys that this version does not know.
type settingsFields map[string]json.RawMessage

// OpenPreferences reads the settings in dir. If it cannot, it starts from the defaults and says why in Problems.
func OpenPreferences(dir string) *Preferences {
	p := &Preferences{dir: dir}
	if dir != "" {
		settings, _, err := p.read()
		p.report(err)
		p.current, p.written = settings, settings
	}
	return p
}

// Get returns the settings in force. Their slices must not be changed.
func (p *Preferences) Get() Settings {
	p.state.Lock()
	defer p.state.Unlock()
	return p.current
}

// Change applies edit to the settings. It never waits for the disk.
func (p *Preferences) Change(edit func(*Settings)) {
	p.state.Lock()
	defer p.state.Unlock()
	changed := p.current.clone()
	edit(&changed)
	changed.clamp()
	if reflect.DeepEqual(changed, p.current) {
		return
	}
	p.current = changed
	if p.timer == nil {
		p.timer = time.AfterFunc(settingsDelay, p.Flush)
	}
}

// Flush writes any change now, and waits for it.
func (p *Preferences) Flush() {
	p.writing.Lock()
	defer p.writing.Unlock()
	p.state.Lock()
	settings := p.current
	if p.timer != nil {
		p.timer.Stop()
		p.timer = nil
	}
	p.state.Unlock()
	if reflect.DeepEqual(settings, p.written) {
		return
	}
	if err := p.write(settings); err != nil {
		p.report(fmt.Errorf("settings are not being kept: %w", err))
		return
	}
	p.written = settings
}

func (p *Preferences) path() string { return filepath.Join(p.dir, "settings.json") }

// read returns the file's content, which is empty if the file is absent or had to be set aside.
func (p *Preferences) read() (Settings, settingsFields, error) {
	content, err := os.ReadFile(p.path())
	if errors.Is(err, fs.ErrNotExist) {
		return Settings{}, settingsFields{}, nil
	}
	if err != nil {
		return Settings{}, nil, fmt.Errorf("cannot read the settings: %w", err)
	}
	settings, fields, err := decodeSettings(content)
	if err != nil {
		p.report(setAside("the settings file", p.path(), err))
		return Settings{}, settingsFields{}, nil
	}
	return settings, fields, nil
}

func decodeSettings(content []byte) (settings Settings, fields settingsFields, err error) {
	content = bytes.TrimPrefix(content, []byte("\uFEFF")) // as some editors save it
	if err := json.Unmarshal(content, &fields); err != nil {
		return Settings{}, nil, err
	}
	version, _ := strconv.Atoi(string(fields["version"]))
	if err := checkVersion(version, settingsVersion); err != nil {
		return Settings{}, nil, err
	}
	err = json.Unmarshal(content, &settings)
	settings.clamp()
	return settings, fields, err
}

// write changes only the keys that this window changed, so that two windows do not undo each other's choices.
func (p *Preferences) write(settings Settings) error {
	if err := makeDir(p.dir); err != nil {
		return err
	}
	_, file, errFile := p.read()
	before, errBefore := fieldsOf(p.written)
	after, errAfter := fieldsOf(settings)
	if err := errors.Join(errFile, errBefore, errAfter); err != nil {
		return err
	}
	maps.DeleteFunc(file, func(key string, _ json.RawMessage) bool { return before[key] != nil && after[key] == nil })
	for key, value := range after {
		if !bytes.Equal(value, before[key]) {
			file[key] = value
		}
	}
	file["version"] = json.RawMessage(strconv.Itoa(settingsVersion))
	return WriteFile(p.path(), func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(file)
	})
}

func fieldsOf(settings Settings) (fields settingsFields, err error) {
	content, err := json.Marshal(settings)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(content, &fields)
	return fields, err
}
