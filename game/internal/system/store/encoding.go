package store

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"lifescope/life"
	"lifescope/life/pattern"
	"lifescope/life/rule"
)

// An autosave is a zip archive, which gives every part a checksum. Its patterns
// are macrocell files, whose size follows the tree and not the population, or RLE if they are scattered.
// Readers pass over keys and members that they do not know, so one that may be
// absent needs no new version.
const (
	autosaveVersion = 2

	headerMember    = "work.json"
	timelineMember  = "timeline.json"
	rulesMember     = "rules.json"
	presentStem     = "pattern"
	patternMember   = presentStem + ".mc.gz"
	scatteredMember = presentStem + ".rle.gz"
)

// storedLine is a Line in timeline.json, which lists the present one and then those set aside.
type storedLine struct {
	Eras    []storedEra `json:"eras"`
	End     int64       `json:"end"`
	Samples []Sample    `json:"samples"`
}

type storedEra struct {
	Name     string `json:"name,omitzero"`
	Revision int    `json:"revision"`
	Member   string `json:"member"`
}

// storedRule is a rule that came from a file. rules.json has one for each pattern in such a rule, by its member.
// The patterns of a timeline mostly share a rule, so its file is a member of its own, and is compiled once.
type storedRule struct {
	Member string `json:"member"`
	Grid   string `json:"grid,omitzero"` // as after a rule's colon
}

// members says where in an autosave each of its patterns is.
type members map[life.Snapshot]string

// encoder writes one autosave. Packing is slow, so a pattern that the previous
// file holds is copied from there: an edit packs one pattern, and a move of the camera none.
type encoder struct {
	archive  *zip.Writer
	written  members
	previous *zip.Reader // may be nil
	known    members     // of previous
}

// encode writes work, and returns where its patterns went. The file at path, whose patterns are known, is the previous one.
func encode(w io.Writer, work Work, now time.Time, path string, known members) (members, error) {
	e := encoder{archive: zip.NewWriter(w), written: members{}, known: known}
	if previous, err := zip.OpenReader(path); err == nil {
		defer previous.Close()
		e.previous = &previous.Reader
	}
	header := Entry{Version: autosaveVersion, Time: now, Population: work.Snapshot.Count(), Generation: work.Snapshot.Generation, Work: work}
	if err := errors.Join(addJSON(e.archive, headerMember, header), e.addPattern(presentStem, work.Snapshot)); err != nil {
		return nil, err
	}
	var lines []storedLine
	for _, line := range work.Lines {
		stored := storedLine{End: line.End, Samples: line.Samples}
		for _, era := range line.Eras {
			if err := e.addPattern(fmt.Sprintf("eras/%d", len(e.written)), era.Start); err != nil {
				return nil, err
			}
			stored.Eras = append(stored.Eras, storedEra{era.Name, era.Revision, e.written[era.Start]})
		}
		lines = append(lines, stored)
	}
	return e.written, errors.Join(e.addRules(), addJSON(e.archive, timelineMember, lines), e.archive.Close())
}

func (e *encoder) addRules() error {
	files, stored := map[rule.Rule]string{}, map[string]storedRule{}
	for s, member := range e.written {
		unbounded := s.Rule.OnGridOf(rule.Rule{})
		if _, seen := files[unbounded]; !seen {
			files[unbounded] = ""
			if text := s.Rule.FileText(); text != "" {
				files[unbounded] = fmt.Sprintf("rules/%d.rule", len(files))
				if err := addMember(e.archive, files[unbounded], []byte(text)); err != nil {
					return err
				}
			}
		}
		if files[unbounded] != "" {
			_, grid, _ := strings.Cut(rule.Rule{}.OnGridOf(s.Rule).String(), ":")
			stored[member] = storedRule{files[unbounded], grid}
		}
	}
	if len(stored) == 0 {
		return nil
	}
	return addJSON(e.archive, rulesMember, stored)
}

// addPattern adds s under a name that begins with stem, unless it is there already.
func (e *encoder) addPattern(stem string, s life.Snapshot) error {
	if e.written[s] != "" {
		return nil
	}
	if old := e.known[s]; old != "" && e.previous != nil {
		if packed, err := readMember(e.previous, old); err == nil {
			_, ending, _ := strings.Cut(old, ".")
			e.written[s] = stem + "." + ending
			return addMember(e.archive, e.written[s], packed)
		}
	}
	format := formatFor(s)
	packed, err := pack(s, format)
	if err != nil {
		return err
	}
	e.written[s] = stem + "." + format.String() + ".gz"
	return addMember(e.archive, e.written[s], packed)
}

// formatFor chooses RLE for many scattered objects, each of which costs macrocell a line for every level of the tree.
func formatFor(s life.Snapshot) pattern.Format {
	const (
		fewCells = 1 << 10
		farApart = 1 << 20 // squares of the bounding box for each live cell
		unshared = 16      // bytes for each live cell; a tree of fewer repeats itself, which RLE would undo
	)
	bounds, cells := s.Bounds(), s.Count()
	if cells < fewCells || float64(bounds.Width())*float64(bounds.Height()) < farApart*float64(cells) {
		return pattern.Macrocell
	}
	if _, err := pattern.Check(pattern.Pattern{Snapshot: s}, pattern.RLE); err != nil || s.Footprint(life.Shape{})/unshared < cells {
		return pattern.Macrocell
	}
	return pattern.RLE
}

func addJSON[T Entry | []storedLine | map[string]storedRule](archive *zip.Writer, name string, value T) error {
	content, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return addMember(archive, name, content)
}

func addMember(archive *zip.Writer, name string, content []byte) error {
	member, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: time.Now()})
	if err == nil {
		_, err = member.Write(content)
	}
	return err
}

func pack(s life.Snapshot, format pattern.Format) ([]byte, error) {
	var packed bytes.Buffer
	compressor, err := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	if err != nil {
		return nil, err
	}
	_, err = pattern.Write(context.Background(), compressor, pattern.Pattern{Snapshot: s}, pattern.WriteOptions{Format: format, NoRuleFile: true})
	err = errors.Join(err, compressor.Close())
	return packed.Bytes(), err
}
