//go:build !windows

package desktop

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

// dialogProgram is a program that shows a dialog and prints the chosen path. It is
// run without a shell, and names only ever reach it as arguments.
type dialogProgram struct {
	name      string
	arguments func(Request) []string
}

// SystemDialogs returns the desktop's own file dialogs, or nil if it has none.
func SystemDialogs() Dialogs {
	programs := []dialogProgram{{"zenity", zenityArguments}, {"kdialog", kdialogArguments}}
	if runtime.GOOS == "darwin" {
		programs = []dialogProgram{{"osascript", osascriptArguments}}
	} else if strings.Contains(os.Getenv("XDG_CURRENT_DESKTOP"), "KDE") {
		slices.Reverse(programs)
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program.name); err == nil {
			return program.show
		}
	}
	return nil
}

func (p dialogProgram) show(ctx context.Context, r Request) (string, error) {
	command := exec.CommandContext(ctx, p.name, p.arguments(r)...)
	command.WaitDelay = time.Second
	output, err := command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && cancelled(exit) || ctx.Err() != nil {
		return "", nil //nolint:nilerr // Cancelling is an answer.
	}
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return "", fmt.Errorf("%s failed: %w", p.name, err)
	}
	return strings.TrimSuffix(string(output), "\n"), nil
}

// cancelled tells the Cancel button from the failures that share its exit code.
func cancelled(exit *exec.ExitError) bool {
	said := string(exit.Stderr)
	return exit.ExitCode() == 1 && !strings.Contains(said, "open display") && !strings.Contains(said, "execution error")
}

func zenityArguments(r Request) []string {
	folder, name := r.Start()
	arguments := []string{"--file-selection", "--title=" + r.Title, "--filename=" + strings.TrimSuffix(folder, "/") + "/" + name}
	switch r.Kind {
	case SaveFile:
		arguments = append(arguments, "--save")
		if !zenityAlwaysConfirms() {
			arguments = append(arguments, "--confirm-overwrite")
		}
	case OpenFolder:
		arguments = append(arguments, "--directory")
	}
	if len(r.Extensions) > 0 {
		arguments = append(arguments, "--file-filter=Supported files | "+eitherCase(r.globs(" ")), "--file-filter=All files | *")
	}
	return arguments
}

// zenityAlwaysConfirms reports whether zenity is 3.90 or later, and so built on GTK 4, which always asks
// before replacing a file. Some of those refuse --confirm-overwrite, and the rest say that they will.
func zenityAlwaysConfirms() bool {
	ctx, cancel := context.WithTimeout(context.Background(), answerTime)
	defer cancel()
	version, _ := exec.CommandContext(ctx, "zenity", "--version").Output() // In doubt, it is told to ask.
	var major, minor int
	_, _ = fmt.Sscanf(string(version), "%d.%d", &major, &minor)
	return major > 3 || major == 3 && minor >= 90
}

// eitherCase turns "*.mc" into "*.[mM][cC]", since GTK's patterns tell the two apart.
func eitherCase(globs string) string {
	return regexp.MustCompile("[a-z]").ReplaceAllStringFunc(globs, func(letter string) string {
		return "[" + letter + strings.ToUpper(letter) + "]"
	})
}

func kdialogArguments(r Request) []string {
	action := [...]string{OpenFile: "--getopenfilename", SaveFile: "--getsavefilename", OpenFolder: "--getexistingdirectory"}
	folder, name := r.Start()
	arguments := []string{"--title", r.Title, action[r.Kind], filepath.Join(folder, name)}
	if len(r.Extensions) > 0 {
		arguments = append(arguments, fmt.Sprintf("Supported files (%s)|All files (*)", r.globs(" ")))
	}
	return arguments
}

func osascriptArguments(r Request) []string {
	choose := [...]string{
		OpenFile:   "choose file",
		SaveFile:   "choose file name default name (item 3 of argv)",
		OpenFolder: "choose folder",
	}
	script := `on run argv
	set startFolder to POSIX file (item 1 of argv)
	activate
	try
		return POSIX path of (` + choose[r.Kind] + ` with prompt (item 2 of argv) default location startFolder)
	on error number -128 -- Cancel
		return ""
	end try
end run`
	// The absolute folder comes first, which ends osascript's own options.
	folder, name := r.Start()
	return []string{"-e", script, folder, r.Title, name}
}
