package store

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

// seedMember is version 1's only past: the pattern as it was last edited, absent if it had not run since.
const seedMember = "seed.mc.gz"

var (
	errNoMember = errors.New("it lacks a part")
	errDisorder = errors.New("its timeline is out of order")
)

// readMember reads to the end, where the checksum is tested.
func readMember(archive *zip.Reader, name string) ([]byte, error) {
	member, err := archive.Open(name)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) {
		return nil, fmt.Errorf("%w, %s", errNoMember, name)
	}
	if err != nil {
		return nil, err
	}
	defer member.Close()
	return io.ReadAll(member)
}

func decodeHeader(archive *zip.Reader) (Entry, error) {
	header, err := readMember(archive, headerMember)
	if err != nil {
		return Entry{}, err
	}
	var entry Entry
	err = json.Unmarshal(header, &entry)
	// A newer header may well have other types, so its version is the better explanation.
	if wrongVersion := checkVersion(entry.Version, autosaveVersion); wrongVersion != nil {
		return Entry{}, wrongVersion
	}
	return entry, err
}

// decoder reads one autosave, and each of its patterns once.
type decoder struct {
	archive   *zip.Reader
	maxMemory int64 // for each pattern; zero for the default
	read      map[string]life.Snapshot
	rules     map[string]storedRule // nil until it is read
	files     map[string]rule.File
}

func newDecoder(archive *zip.Reader, maxMemory int64) *decoder {
	return &decoder{archive: archive, maxMemory: maxMemory, read: map[string]life.Snapshot{}, files: map[string]rule.File{}}
}

func (d *decoder) work(ctx context.Context) (Work, error) {
	entry, err := decodeHeader(d.archive)
	if err != nil {
		return Work{}, err
	}
	work := entry.Work
	work.Snapshot, err = d.present(ctx)
	if err != nil {
		return Work{}, err
	}
	stored, err := d.timeline(entry.Version)
	if err != nil {
		return Work{}, err
	}
	for _, line := range stored {
		eras, err := d.eras(ctx, line.Eras)
		if err != nil {
			return Work{}, err
		}
		work.Lines = append(work.Lines, Line{eras, line.End, line.Samples})
	}
	seed := work.Lines[0].Eras[0]
	if work.Snapshot.Generation < seed.Start.Generation {
		return Work{}, errDisorder
	}
	if entry.Version == 1 && !work.Unsaved {
		work.Copies = []Copy{{work.File.Path, seed.Revision, seed.Start.Generation}}
	}
	return work, nil
}

// timeline returns at least one line, and each has a seed.
func (d *decoder) timeline(version int) (lines []storedLine, err error) {
	if version == 1 {
		seed := storedEra{Revision: 1, Member: seedMember}
		if _, err := fs.Stat(d.archive, seedMember); err != nil {
			seed.Member = patternMember
		}
		return []storedLine{{Eras: []storedEra{seed}}}, nil
	}
	content, err := readMember(d.archive, timelineMember)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(content, &lines); err != nil {
		return nil, err
	}
	if len(lines) == 0 || slices.ContainsFunc(lines, func(l storedLine) bool { return len(l.Eras) == 0 }) {
		return nil, fmt.Errorf("%w, a seed", errNoMember)
	}
	return lines, nil
}

func (d *decoder) eras(ctx context.Context, stored []storedEra) (eras []Era, err error) {
	for i, era := range stored {
		start, err := d.pattern(ctx, era.Member)
		if err != nil {
			return nil, err
		}
		if i > 0 && start.Generation <= eras[i-1].Start.Generation {
			return nil, errDisorder
		}
		eras = append(eras, Era{era.Name, era.Revision, start})
	}
	return eras, nil
}

// likeness returns the present or, if that has died, the latest edit with any cells.
func (d *decoder) likeness(ctx context.Context) (life.Snapshot, error) {
	entry, err := decodeHeader(d.archive)
	if err != nil {
		return life.Snapshot{}, err
	}
	s, err := d.present(ctx)
	lines, _ := d.timeline(entry.Version) // Without one the present must do.
	for _, line := range lines {
		for _, era := range slices.Backward(line.Eras) {
			if err == nil && s.Empty() {
				s, err = d.pattern(ctx, era.Member)
			}
		}
	}
	return s, err
}

func (d *decoder) present(ctx context.Context) (life.Snapshot, error) {
	if _, err := fs.Stat(d.archive, scatteredMember); err == nil {
		return d.pattern(ctx, scatteredMember)
	}
	return d.pattern(ctx, patternMember)
}

func (d *decoder) pattern(ctx context.Context, name string) (life.Snapshot, error) {
	if s, ok := d.read[name]; ok {
		return s, nil
	}
	packed, err := readMember(d.archive, name)
	if err != nil {
		return life.Snapshot{}, err
	}
	own, err := d.ruleOf(name)
	if err != nil {
		return life.Snapshot{}, err
	}
	p, err := pattern.Read(ctx, bytes.NewReader(packed), pattern.ReadOptions{States: pattern.AllStates, Rule: own, Name: name, MaxMemory: d.maxMemory})
	if err == nil {
		d.read[name] = p.Snapshot
	}
	return p.Snapshot, err
}

// ruleOf returns a pattern's rule if that came from a file, and otherwise nil.
func (d *decoder) ruleOf(name string) (*rule.Rule, error) {
	if d.rules == nil {
		d.rules = map[string]storedRule{}
		content, err := readMember(d.archive, rulesMember)
		if err == nil {
			err = json.Unmarshal(content, &d.rules)
		}
		if err != nil && !errors.Is(err, errNoMember) {
			return nil, err
		}
	}
	stored, fromFile := d.rules[name]
	if !fromFile {
		return nil, nil
	}
	file, compiled := d.files[stored.Member]
	if !compiled {
		text, err := readMember(d.archive, stored.Member)
		if err != nil {
			return nil, err
		}
		file, err = rule.ReadFile("", string(text))
		if err != nil {
			return nil, err
		}
		d.files[stored.Member] = file
	}
	r, runs := file.Rule()
	if !runs {
		return nil, fmt.Errorf("%w, a rule's table", errNoMember)
	}
	grid, err := rule.ParseAny("Life:" + stored.Grid)
	r = r.OnGridOf(grid)
	return &r, err
}

func (d *decoder) members() members {
	found := members{}
	for name, s := range d.read {
		found[s] = name
	}
	return found
}
