// Package assets holds what is embedded in the program: the pattern library and
// the window icon. Nothing is read until it is asked for.
package assets

import (
	"embed"
	"slices"
	"strings"
	"unicode"
)

//go:embed library/*.rle
var libraryFiles embed.FS

//go:embed library/index.txt
var libraryIndex string

//go:embed library/states.txt
var statesIndex string

// Entry is one pattern of the library.
type Entry struct {
	ID       string // its name on the command line: "gosper-glider-gun"
	Name     string // "Gosper glider gun"
	Author   string // who found it, or "" where that is uncertain
	Category string // "Guns"
	Summary  string // what it does, in a few words: "period 30"
}

// Library returns every pattern of two states, category by category.
func Library() []Entry { return entriesOf(libraryIndex) }

// LibraryWithStates is Library and then the patterns of more states, which are read with pattern.AllStates.
func LibraryWithStates() []Entry { return entriesOf(libraryIndex + statesIndex) }

func entriesOf(index string) []Entry {
	var entries []Entry
	for _, l := range listings(index) {
		entries = append(entries, l.entry())
	}
	return entries
}

// Find returns the pattern of two states with the given name or a usual alias of it. Case,
// spaces and punctuation do not matter.
func Find(name string) (Entry, bool) { return findIn(libraryIndex, name) }

// FindWithStates is Find for all of LibraryWithStates.
func FindWithStates(name string) (Entry, bool) { return findIn(libraryIndex+statesIndex, name) }

func findIn(index, name string) (Entry, bool) {
	wanted := simplify(name)
	for _, l := range listings(index) {
		if slices.ContainsFunc(l.names, func(n string) bool { return simplify(n) == wanted }) {
			return l.entry(), true
		}
	}
	return Entry{}, false
}

// Aliases returns the other names by which FindWithStates knows each pattern, by its ID.
func Aliases() map[string][]string {
	aliases := map[string][]string{}
	for _, l := range listings(libraryIndex + statesIndex) {
		aliases[l.names[0]] = l.names[1:]
	}
	return aliases
}

// RLE returns the pattern's file, or nil if the library has no such ID.
func (e Entry) RLE() []byte {
	data, _ := libraryFiles.ReadFile("library/" + e.ID + ".rle")
	return data
}

// listing is a line of the index: an ID and then its aliases.
type listing struct {
	category string
	names    []string
}

func listings(index string) []listing {
	var all []listing
	category := ""
	for line := range strings.Lines(index) {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			category = strings.Trim(line, "[]")
		default:
			all = append(all, listing{category, strings.Fields(line)})
		}
	}
	return all
}

func (l listing) entry() Entry {
	e := Entry{ID: l.names[0], Category: l.category}
	file := string(e.RLE())
	e.Name, e.Author, e.Summary = firstLineAfter(file, "#N "), firstLineAfter(file, "#O "), firstLineAfter(file, "#C ")
	return e
}

func firstLineAfter(file, tag string) string {
	_, rest, _ := strings.Cut(file, tag)
	line, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(line)
}

// simplify keeps only letters and digits, and also the marks of a path, so that
// a mistyped "./acorn" is not taken for a library name.
func simplify(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(`./\`, r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
