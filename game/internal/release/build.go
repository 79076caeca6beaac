package main

import (
	"bytes"
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// target is the module at root, seen as the go command sees it for one platform.
type target struct{ root, system, processor string }

// parts is what every archive is made from.
type parts struct {
	program  []byte
	windowed []byte // on Windows, the same program without a console
	manual   []file // with the licence notices
	version  string
	time     time.Time // of the commit, so that the same commit gives the same archives
}

func moduleRoot() (string, error) {
	return target{}.goCommand("list", "-m", "-f", "{{.Dir}}", "lifescope")
}

func (t target) goCommand(arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Dir, command.Stderr = t.root, os.Stderr
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor)
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

func (t target) build() (p parts, err error) {
	if p.program, err = t.link(""); err != nil {
		return p, err
	}
	if t.system == "windows" {
		if p.windowed, err = t.link("-H windowsgui"); err != nil {
			return p, err
		}
	}
	if p.manual, err = readManual(os.DirFS(t.root)); err != nil {
		return p, err
	}
	notices, err := t.notices(".")
	if err != nil {
		return p, err
	}
	p.manual = append(p.manual, file{name: "THIRD-PARTY-NOTICES.txt", content: notices})

	info, err := buildinfo.Read(bytes.NewReader(p.program))
	if err != nil {
		return p, err
	}
	p.version, p.time = info.Main.Version, time.Now()
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			p.time, err = time.Parse(time.RFC3339, setting.Value)
		}
	}
	return p, err
}

func (t target) link(flags string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "lifescope-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "lifescope")
	if _, err := t.goCommand("build", "-trimpath", "-ldflags", "-s -w "+flags, "-o", program, "."); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

func readManual(root fs.FS) (manual []file, err error) {
	for _, top := range []string{"README.md", "docs"} {
		err := fs.WalkDir(root, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := fs.ReadFile(root, name)
			manual = append(manual, file{name: name, content: content})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return manual, nil
}
