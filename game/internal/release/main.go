// Command release builds lifescope's archives and their checksums:
//
//	go run ./game/internal/release [-o dist] [linux/amd64 ...]
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"lifescope/game/internal/system/store"
)

func allTargets() []string {
	return []string{"linux/amd64", "linux/arm64", "windows/amd64", "windows/arm64", "darwin/amd64", "darwin/arm64"}
}

func main() {
	out := flag.String("o", "dist", "the `folder` for the archives")
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "usage: release [-o folder] [%s]...\n", strings.Join(allTargets(), " | "))
		flag.PrintDefaults()
	}
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = allTargets()
	}
	if err := release(*out, targets); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(out string, targets []string) error {
	for _, name := range targets {
		if !slices.Contains(allTargets(), name) {
			return fmt.Errorf("%s is not one of %s", name, strings.Join(allTargets(), ", "))
		}
	}
	root, err := moduleRoot()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	v := versionOf(root)
	for _, name := range targets {
		system, processor, _ := strings.Cut(name, "/")
		archive, sum, err := pack(out, target{root, system, processor}, v)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Println(filepath.Join(out, archive))
		sums = fmt.Appendf(sums, "%x  %s\n", sum, archive)
	}
	return store.WriteFile(filepath.Join(out, "SHA256SUMS"), func(w io.Writer) error {
		_, err := w.Write(sums)
		return err
	})
}

// pack builds one target and writes its archive into the folder out.
func pack(out string, t target, v version) (name string, sum []byte, err error) {
	parts, err := t.build(v)
	if err != nil {
		return "", nil, err
	}
	var (
		files []file
		write func(io.Writer, string, []file, time.Time) error
	)
	folder := "lifescope-" + strings.Replace(t.system, "darwin", "macos", 1) + "-" + t.processor
	switch t.system {
	case "linux":
		files, write, name = linuxFiles(parts), writeTar, folder+".tar.gz"
	case "windows":
		files, write, name = windowsFiles(parts), writeZip, folder+".zip"
	default:
		files, write, name = macFiles(parts), writeZip, folder+".zip"
	}
	hash := sha256.New()
	err = store.WriteFile(filepath.Join(out, name), func(w io.Writer) error {
		return write(io.MultiWriter(w, hash), folder, files, v.time)
	})
	return name, hash.Sum(nil), err
}
