package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// target is the module at root, seen as the go command sees it for one platform.
type target struct{ root, system, processor string }

// parts is what every archive is made from.
type parts struct {
	program  []byte
	windowed []byte // on Windows, the same program without a console
	manual   []file // with the licence notices
	version  version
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

func (t target) build(v version) (p parts, err error) {
	p.version = v
	p.program, err = t.link(v, "")
	if err != nil {
		return p, err
	}
	if t.system == "windows" {
		p.windowed, err = t.link(v, "-H windowsgui")
		if err != nil {
			return p, err
		}
	}
	p.manual, err = readManual(os.DirFS(t.root))
	if err != nil {
		return p, err
	}
	notices, err := t.notices(".")
	if err != nil {
		return p, err
	}
	p.manual = append(p.manual, file{name: "THIRD-PARTY-NOTICES.txt", content: notices})
	return p, nil
}

func (t target) link(v version, flags string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "lifescope-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "lifescope")
	flags += " -s -w -X lifescope/game/cli.releaseVersion=" + v.name
	if _, err := t.goCommand("build", "-trimpath", "-ldflags", flags, "-o", program, "."); err != nil {
		return nil, err
	}
	linked, err := os.ReadFile(program)
	if err != nil || t.system != "windows" {
		return linked, err
	}
	return withResources(linked, v)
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
