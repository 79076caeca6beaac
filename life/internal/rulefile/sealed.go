package rulefile

// Sealed is what a rule.File is made of. The engine converts one back to read its tree, which package rule thus need not export.
type Sealed struct{ content File }

// Seal hides a file's content from packages that cannot import this one.
func Seal(f File) Sealed { return Sealed{f} }

// Open undoes Seal.
func (s Sealed) Open() File { return s.content }
