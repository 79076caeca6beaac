package text

// Severity is how bad a message is.
type Severity uint8

// The severities, mildest first.
const (
	Note Severity = iota
	Warning
	Failure
)

// Message is something to tell the user that needs no answer.
type Message struct {
	Severity Severity
	Text     string
	Cause    error // of a failure, if the window may know a fix for it

	// Button, unless empty, labels the fix that Do carries out.
	Button string
	Do     func()
	// Stale, if set, reports that the message no longer applies and should go.
	Stale func() bool
}

// Failed returns the message that tells of an error.
func Failed(err error) Message { return Message{Severity: Failure, Text: Sentence(err), Cause: err} }
