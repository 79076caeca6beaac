package windowtest

import (
	"bufio"
	"bytes"
	"context"
	"flag"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"lifescope/game/internal/expect"
)

// patience is how long anything may take on a slow, busy machine. Only a failing test waits it out.
const patience = 2 * time.Minute

var prebuilt = flag.String("program", "", "the lifescope to drive, in place of one built now")

// program is what the desktops of one test share.
type program struct {
	path    string
	shaders string // a folder
}

func newProgram(t *testing.T) program { return program{build(t), t.TempDir()} }

// build compiles the program and returns its path.
func build(t *testing.T) string {
	if *prebuilt != "" {
		path, err := filepath.Abs(*prebuilt)
		expect.OK(t, err)
		return path
	}
	const root = "../../.."
	// The test cache knows only the files that this process has looked at.
	expect.OK(t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != root && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	}))
	program := filepath.Join(t.TempDir(), "lifescope")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", program, root).CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, output)
	}
	return program
}

// need returns the path of a tool, without which the test cannot run.
func need(t *testing.T, tool string) string {
	t.Helper()
	path, err := exec.LookPath(tool)
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("the window tests need %s", tool)
	} else if err != nil {
		t.Skipf("the window tests need %s, which is not installed", tool)
	}
	return path
}

// desktop is an X server and an empty home folder.
type desktop struct {
	t       *testing.T
	program program
	home    string
	tools   string // the program's whole PATH, so that it finds no file dialog of the machine's
	display string
	env     []string
	screen  screen
	other   *neighbour
	output  bytes.Buffer // of its programs, to be read while none is running
}

func newDesktop(t *testing.T, program program, screenSize string) *desktop {
	need(t, "xdotool")
	d := &desktop{t: t, program: program, home: t.TempDir(), tools: t.TempDir()}
	expect.OK(t, os.Symlink(need(t, "xclip"), filepath.Join(d.tools, "xclip")))

	frames := t.TempDir()
	server := exec.Command(need(t, "Xvfb"), "-displayfd", "1", "-screen", "0", screenSize+"x24", "-fbdir", frames, "-nolisten", "tcp", "-noreset")
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	var complaints bytes.Buffer
	server.Stderr = &complaints
	announcement, err := server.StdoutPipe()
	expect.OK(t, err)
	expect.OK(t, server.Start())
	stop := func() {
		_ = server.Process.Signal(syscall.SIGTERM) // It may have ended already.
		_ = server.Wait()
	}
	t.Cleanup(stop)
	number, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		stop()
		t.Fatalf("Xvfb did not start: %s", &complaints)
	}
	d.display, d.screen = ":"+strings.TrimSpace(number), mapScreen(t, filepath.Join(frames, "Xvfb_screen0"))
	d.env = []string{
		"DISPLAY=" + d.display, "HOME=" + d.home, "PATH=" + d.tools, "LANG=C.UTF-8",
		"LIFESCOPE_GOLLY=", // An installed Golly's files would be in the library, where they could be saved over.
		// Drawing in software is most of the cost. So shaders are compiled once, and it has no threads to keep in step.
		"MESA_SHADER_CACHE_DIR=" + program.shaders, "LP_NUM_THREADS=0",
	}
	d.other = d.neighbour()
	t.Cleanup(func() {
		if printed := d.printed(); printed != "" {
			t.Logf("the program printed:\n%s", printed)
		}
	})
	return d
}

func (d *desktop) command(ctx context.Context, name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, name, args...)
	command.Dir = d.home
	command.Env = d.env
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return command
}

// try runs a tool on this desktop and returns what it prints.
func (d *desktop) try(tool string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(d.t.Context(), patience)
	defer cancel()
	output, err := d.command(ctx, tool, args...).Output()
	return strings.TrimSpace(string(output)), err
}

func (d *desktop) xdotool(args ...string) string {
	d.t.Helper()
	output, err := d.try("xdotool", args...)
	if err != nil {
		d.fail("xdotool " + strings.Join(args, " ") + ": " + err.Error())
	}
	return output
}

// clipboard returns the text on the clipboard, which is empty until someone copies.
func (d *desktop) clipboard() string {
	text, _ := d.try("xclip", "-out", "-selection", "clipboard")
	return text
}

// offerClipboard leaves an xclip to serve the text, until something else is copied or the server ends.
func (d *desktop) offerClipboard(text string) {
	d.t.Helper()
	xclip := d.command(d.t.Context(), "xclip", "-in", "-selection", "clipboard")
	xclip.Stdin = strings.NewReader(text)
	expect.OK(d.t, xclip.Run())
}

// file writes a file in the home folder and returns its path.
func (d *desktop) file(name, content string) string {
	path := filepath.Join(d.home, name)
	expect.OK(d.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// waitFor polls until done reports true.
func (d *desktop) waitFor(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.fail("gave up waiting for " + what)
		}
	}
}

// fail ends the test and leaves a picture of the screen, which go test -artifacts keeps.
func (d *desktop) fail(why string) {
	d.t.Helper()
	var picture bytes.Buffer
	expect.OK(d.t, png.Encode(&picture, d.screen))
	path := filepath.Join(d.t.ArtifactDir(), "screen.png")
	expect.OK(d.t, os.WriteFile(path, picture.Bytes(), 0o600))
	d.t.Fatalf("%s\nwith -artifacts, the screen is kept in %s", why, path)
}
