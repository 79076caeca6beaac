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
	"io/fs"
	"time"

	"lifescope/life"
	"lifescope/life/pattern"
)

// An autosave is a zip archive, which gives every part a checksum. Its patterns
// are macrocell files, whose size follows the tree and not the population.
const (
	autosaveVersion = 1

	headerMember  = "work.json"
	patternMember = "pattern.mc.gz"
	seedMember    = "seed.mc.gz" // absent when the pattern is its own seed
)

// encoder writes autosaves. It keeps the last one's packed patterns, so that a
// move of the camera costs no packing, and a run packs its seed once.
type encoder struct{ packed map[life.Snapshot][]byte }

func (e *encoder) encode(w io.Writer, work Work, now time.Time) error {
	header, err := json.Marshal(Entry{Version: autosaveVersion, Time: now, Population: work.Snapshot.Count(), Generation: work.Snapshot.Generation, Work: work})
	if err != nil {
		return err
	}
	packed := map[life.Snapshot][]byte{work.Snapshot: e.packed[work.Snapshot], work.Seed: e.packed[work.Seed]}
	for s := range packed {
		if packed[s] == nil {
			if packed[s], err = pack(s); err != nil {
				return err
			}
		}
	}
	e.packed = packed

	archive := zip.NewWriter(w)
	err = errors.Join(addMember(archive, headerMember, header), addMember(archive, patternMember, packed[work.Snapshot]))
	if work.Seed != work.Snapshot {
		err = errors.Join(err, addMember(archive, seedMember, packed[work.Seed]))
	}
	return errors.Join(err, archive.Close())
}

func addMember(archive *zip.Writer, name string, content []byte) error {
	member, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: time.Now()})
	if err == nil {
		_, err = member.Write(content)
	}
	return err
}

func pack(s life.Snapshot) ([]byte, error) {
	var packed bytes.Buffer
	compressor, err := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	if err != nil {
		return nil, err
	}
	_, err = pattern.Write(context.Background(), compressor, pattern.Pattern{Snapshot: s}, pattern.WriteOptions{Format: pattern.Macrocell})
	err = errors.Join(err, compressor.Close())
	return packed.Bytes(), err
}

var errNoMember = errors.New("it lacks a part")

// readMember reads to the end, where the checksum is tested.
func readMember(archive *zip.Reader, name string) ([]byte, error) {
	member, err := archive.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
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

func decodeWork(ctx context.Context, archive *zip.Reader) (Work, error) {
	entry, err := decodeHeader(archive)
	if err != nil {
		return Work{}, err
	}
	work := entry.Work
	if work.Snapshot, err = unpack(ctx, archive, patternMember); err != nil {
		return Work{}, err
	}
	if work.Seed, err = unpack(ctx, archive, seedMember); errors.Is(err, errNoMember) {
		work.Seed, err = work.Snapshot, nil
	}
	return work, err
}

func unpack(ctx context.Context, archive *zip.Reader, name string) (life.Snapshot, error) {
	packed, err := readMember(archive, name)
	if err != nil {
		return life.Snapshot{}, err
	}
	p, err := pattern.Read(ctx, bytes.NewReader(packed), pattern.ReadOptions{Name: name})
	return p.Snapshot, err
}
