package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// notices gathers the licence of everything that is linked into pkg for this target.
func (t target) notices(pkg string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	packages, err := t.goCommand("list", "-deps", "-f", format, pkg)
	if err != nil {
		return nil, err
	}
	goRoot, err := t.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	packages += "\nGo\t" + goRoot + "\t" + goRoot

	paths := map[string]string{} // by heading
	for line := range strings.Lines(packages) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 3 {
			continue
		}
		module, moduleDir := fields[0], fields[1]
		found := licenceFiles(moduleDir, fields[2])
		if len(found) == 0 {
			return nil, fmt.Errorf("found no licence for %s", module)
		}
		for _, path := range found {
			paths[module+": "+filepath.ToSlash(path[len(moduleDir)+1:])] = path
		}
	}

	text := []byte("lifescope contains the following software, under these terms.\n")
	rule := strings.Repeat("=", 78)
	for _, heading := range slices.Sorted(maps.Keys(paths)) {
		terms, err := os.ReadFile(paths[heading])
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%s\n\n%s", rule, heading, rule, terms)
	}
	return text, nil
}

// licenceFiles looks in a package's folder and in each above it: icons, fonts and
// code that a module took from elsewhere have terms of their own.
func licenceFiles(moduleDir, packageDir string) (paths []string) {
	licence := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_]\w+)?(\.md|\.txt)?$`)
	for dir := packageDir; len(dir) >= len(moduleDir); dir = filepath.Dir(dir) {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if !entry.IsDir() && licence.MatchString(entry.Name()) {
				paths = append(paths, filepath.Join(dir, entry.Name()))
			}
		}
		if filepath.Base(dir) == "gofont" {
			paths = append(paths, filepath.Join(dir, "ttfs", "README")) // where the Go fonts keep theirs
		}
	}
	return paths
}
