package desktop

import (
	"os"
	"os/exec"
	"strings"
)

// pasteboardProgram returns macOS's pbcopy or pbpaste, set to UTF-8. They take
// their encoding from the locale, and a program that the Finder starts has none.
func pasteboardProgram(name string) *exec.Cmd {
	program := exec.Command(name)
	program.Env = append(os.Environ(), "LANG=en_US.UTF-8", "LC_ALL=en_US.UTF-8")
	return program
}

func readPasteboard() (string, error) {
	text, err := pasteboardProgram("pbpaste").Output()
	return string(text), err
}

func writePasteboard(text string) error {
	program := pasteboardProgram("pbcopy")
	program.Stdin = strings.NewReader(text)
	return program.Run()
}
