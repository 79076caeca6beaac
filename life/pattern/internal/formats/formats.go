// Package formats names the ways of writing a pattern down, and the marks that reading and writing agree on.
package formats

// Format has the values of pattern.Format.
type Format int

// The formats. All can be read, and all but the last two written.
const (
	RLE Format = iota
	Plaintext
	Life105
	Life106
	Macrocell
	Apgcode
	MCell
)

// String returns the name for use in a sentence.
func (f Format) String() string {
	return [...]string{"RLE", "plaintext", "Life 1.05", "Life 1.06", "macrocell", "apgcode", "MCell"}[f]
}

// What files begin with.
const (
	MacrocellMark = "[M2]"
	MCellMark     = "#MCell"
	RuleMark      = "@RULE"
	ZipMark       = "PK\x03\x04"
	EmptyZipMark  = "PK\x05\x06"
)

// TableComment begins each line of a rule file in a format that has only comments to hold it.
const TableComment = "#@"

// These begin a comment in a format that has no tags for them.
const (
	NameLabel   = "Name:"
	AuthorLabel = "Author:"
)
