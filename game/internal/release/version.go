package main

import (
	"cmp"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// version names what is released: "1.2.3+8f24755" for a commit with the tag v1.2.3, and for
// any other its day, "2026.12.30+8f24755". Go's own stamp would be v0.0.0, or none at all.
type version struct {
	name string
	time time.Time // of the commit, so that the same commit gives the same archives
}

const dayAsVersion = "2006.1.2"

// versionOf reads the repository at root. Sources without one are named for today.
func versionOf(root string) version {
	seconds, err := strconv.ParseInt(git(root, "log", "-1", "--no-show-signature", "--format=%ct"), 10, 64)
	if err != nil {
		now := time.Now().UTC()
		return version{now.Format(dayAsVersion), now}
	}
	committed := time.Unix(seconds, 0).UTC()
	tag := git(root, "describe", "--tags", "--exact-match", "--match=v[0-9]*.[0-9]*.[0-9]*")
	commit := git(root, "describe", "--always", "--abbrev=7", "--exclude=*", "--dirty=.dirty")
	return version{cmp.Or(strings.TrimPrefix(tag, "v"), committed.Format(dayAsVersion)) + "+" + commit, committed}
}

// numbers returns the three numbers alone, which is all that Windows and macOS take.
func (v version) numbers() string { return regexp.MustCompile(`\d+\.\d+\.\d+`).FindString(v.name) }

// git returns what a command prints, which is nothing if it has no answer.
func git(root string, arguments ...string) string {
	command := exec.Command("git", arguments...)
	command.Dir = root
	output, _ := command.Output()
	return strings.TrimSpace(string(output))
}
