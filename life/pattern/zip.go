package pattern

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lifescope/life/pattern/internal/chars"
	"lifescope/life/pattern/internal/find"
	"lifescope/life/pattern/internal/limit"
	"lifescope/life/pattern/internal/unpack"
)

// archive is the members of a zip file, less folders and what archivers add. They are never unpacked to disk.
type archive []*zip.File

// openArchive reads a file in place, and a stream from memory. start has been read from the source already.
func (r *reading) openArchive(source, start io.Reader) (archive, error) {
	size := r.total
	content, inPlace := source.(io.ReaderAt)
	if _, isFile := source.(fs.File); !inPlace || !isFile || size == 0 {
		// A growing buffer leaves as much again behind.
		whole, err := io.ReadAll(unpack.Watch(start, func(size int64) error { return r.budget.Spend(2 * size) }))
		if err != nil {
			return nil, err
		}
		content, size = bytes.NewReader(whole), int64(len(whole))
	}
	r.allowance.File.Store(size)
	listing, err := zip.NewReader(content, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("the zip archive is damaged or cut short: %w", err)
	}
	if len(listing.File) > limit.MaxPatterns {
		return nil, limit.Errorf("the zip archive has over %d members, the limit", limit.MaxPatterns)
	}
	var a archive
	r.rules.zipped = map[string]*zip.File{}
	for _, member := range listing.File {
		member.Name = strings.ReplaceAll(chars.Decode([]byte(member.Name)), `\`, "/")
		base := path.Base(member.Name)
		if strings.HasSuffix(member.Name, "/") || strings.HasPrefix(member.Name, "__MACOSX") || strings.HasPrefix(base, ".") {
			continue
		}
		a = append(a, member)
		if name, is := strings.CutSuffix(strings.ToLower(base), ruleExtension); is && r.rules.zipped[name] == nil {
			r.rules.zipped[name] = member
		}
	}
	return a, nil
}

func openMember(member *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	if member.Flags&encrypted != 0 {
		return nil, errors.New("it is encrypted: unpack the archive with its password")
	}
	return member.Open()
}

// memberKind is what a member's name says of it, the most promising first.
type memberKind int

const (
	patternMember memberKind = iota
	unknownMember
	textMember // searched for patterns only if no other member has one
	scriptMember
	otherMember
)

func kindOf(name string) memberKind {
	name = strings.ToLower(path.Base(name))
	switch path.Ext(name) {
	case ".lua", ".py", ".pl":
		return scriptMember
	case ruleExtension, ".table", ".tree", ".colors", ".icons":
		return otherMember
	case ".txt", ".doc", ".htm", ".html", ".md":
		return textMember
	}
	if IsPatternName(name) {
		return patternMember
	}
	if strings.Contains(name, "readme") {
		return textMember
	}
	return unknownMember
}

// chosen returns the member that a caller names: in full or, if only one has it, without its folders.
func (a archive) chosen(name string) (*zip.File, error) {
	name = strings.ReplaceAll(name, `\`, "/")
	var alike []*zip.File
	var names []string
	for _, member := range a {
		if member.Name == name {
			return member, nil
		}
		if strings.EqualFold(member.Name, name) || strings.EqualFold(path.Base(member.Name), name) {
			alike = append(alike, member)
		}
		if kindOf(member.Name) < scriptMember {
			names = append(names, member.Name)
		}
	}
	const most = 12
	switch {
	case len(alike) == 1:
		return alike[0], nil
	case len(alike) > 1:
		return nil, fmt.Errorf("several members are named %q: give the folder too, as in %q", name, alike[0].Name)
	case len(names) > most:
		names = append(names[:most], "…")
	}
	return nil, fmt.Errorf("the zip archive has no member %q; it has %s", name, cmp.Or(strings.Join(names, ", "), "no patterns"))
}

// readArchive returns the patterns of the chosen member or else of every one, or only that with the index.
func (r *reading) readArchive(a archive, all bool) ([]Found, error) {
	if r.Member != "" {
		member, err := a.chosen(r.Member)
		if err != nil {
			return nil, named(r.Name, err)
		}
		return r.readMember(member, all)
	}
	found, count, err := r.readMembers(a, all, patternMember, unknownMember)
	if count == 0 && err == nil {
		found, count, err = r.readMembers(a, all, textMember)
	}
	script := slices.IndexFunc(a, func(member *zip.File) bool { return kindOf(member.Name) == scriptMember })
	switch {
	case err != nil:
		return nil, err
	case count == 0 && script >= 0:
		return nil, named(r.Name+"!"+a[script].Name, find.ErrProgram)
	case count == 0 && len(r.rules.zipped) > 0:
		return nil, named(r.Name, errors.New("the zip archive holds rule files, but no pattern"))
	case count == 0:
		return nil, named(r.Name, errors.New("the zip archive holds no pattern"))
	case len(found) == 0:
		return nil, named(r.Name, fmt.Errorf("there is no pattern %d: the zip archive holds %d", r.Index+1, count))
	}
	for i := range found {
		source := &found[i].Source
		source.Patterns = count
		if script >= 0 {
			source.Notes = append(source.Notes, fmt.Sprintf("the zip archive's script %s is not run", a[script].Name))
		}
		if !all && r.Index == 0 && count > 1 {
			source.Warnings = append(source.Warnings, fmt.Sprintf("the zip archive holds %d patterns; only the first, in %s, was read", count, source.Member))
		}
	}
	return found, nil
}

func (r *reading) readMembers(a archive, all bool, kinds ...memberKind) (kept []Found, count int, err error) {
	for _, member := range a {
		kind, spent := kindOf(member.Name), r.budget.Spent()
		if !slices.Contains(kinds, kind) {
			continue
		}
		found, err := r.readMember(member, true)
		switch {
		case r.ctx.Err() != nil || r.allowance.Exceeded() != nil:
			return nil, 0, cmp.Or(r.ctx.Err(), named(r.Name, r.allowance.Exceeded()))
		case err != nil && kind == patternMember:
			found = []Found{{Pattern{Source: Source{Member: member.Name}}, err}}
		}
		switch at := r.Index - count; {
		case all:
			kept = append(kept, found...)
		case 0 <= at && at < len(found):
			kept = []Found{found[at]}
		default:
			r.budget.GiveBack(spent)
		}
		count += len(found)
		if count > limit.MaxPatterns {
			return nil, 0, named(r.Name, limit.Errorf("the zip archive has over %d patterns, the limit", limit.MaxPatterns))
		}
	}
	return kept, count, nil
}

func (r *reading) readMember(member *zip.File, all bool) ([]Found, error) {
	name := r.Name + "!" + member.Name
	if kindOf(member.Name) == scriptMember {
		return nil, named(name, find.ErrProgram)
	}
	content, err := openMember(member)
	if err != nil {
		return nil, named(name, err)
	}
	defer content.Close()
	defer func() { r.done += int64(member.CompressedSize64) }()
	found, err := r.readText(unpack.New(r.ctx, content, &r.allowance, &r.allowance.Unpacked), name, all)
	for i := range found {
		found[i].Source.Member = member.Name
	}
	return found, err
}
