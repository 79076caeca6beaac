package source

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// gollyVariable names Golly's folder, for a copy in an unusual place. If it is set, no other is looked for.
const gollyVariable = "LIFESCOPE_GOLLY"

// Golly is where an installed Golly keeps its files. Without one it is zero.
type Golly struct {
	Rules    []string // its user's folder, and then its own
	Patterns string
}

// FindGolly looks in the usual places.
func FindGolly() Golly {
	if folder, set := os.LookupEnv(gollyVariable); set {
		return gollyIn(nil, []string{folder})
	}
	own, parents := gollyPlaces(runtime.GOOS, os.Getenv)
	var installed []string
	if program, err := exec.LookPath("golly"); err == nil {
		program, _ = filepath.EvalSymlinks(program) // LookPath has just followed the links.
		installed = append(installed, filepath.Dir(program))
	}
	for _, parent := range parents {
		installed = append(installed, gollyFolders(parent)...)
	}
	return gollyIn(own, installed)
}

// gollyPlaces returns the folders for the data of Golly's user, and those into which it is installed or unpacked.
func gollyPlaces(system string, variable func(string) string) (own, parents []string) {
	under := func(name string, more ...string) string {
		if variable(name) == "" {
			return ""
		}
		return filepath.Join(variable(name), filepath.Join(more...))
	}
	switch system {
	case "windows":
		return []string{under("APPDATA", "Golly")}, []string{
			under("ProgramFiles"), under("ProgramFiles(x86)"), under("LOCALAPPDATA", "Programs"), under("USERPROFILE"),
			under("USERPROFILE", "Desktop"), under("USERPROFILE", "Documents"), under("USERPROFILE", "Downloads"),
		}
	case "darwin":
		// Looking in Downloads or on the desktop would make the system ask for permission.
		return []string{under("HOME", "Library", "Application Support", "Golly")}, []string{"/Applications", under("HOME", "Applications"), under("HOME")}
	}
	return []string{under("HOME", ".golly"), under("XDG_DATA_HOME", "golly"), under("HOME", ".local", "share", "golly")},
		[]string{"/usr/local/share", "/usr/share", "/opt", under("HOME"), under("HOME", "Downloads")}
}

// gollyFolders returns those such as golly-4.3-win-64bit, the latest version first. Windows unpacks one inside another.
func gollyFolders(parent string) (folders []string) {
	entries, _ := os.ReadDir(parent) // A folder that is not there holds none.
	for _, entry := range slices.Backward(entries) {
		if strings.HasPrefix(strings.ToLower(entry.Name()), "golly") {
			folder := filepath.Join(parent, entry.Name())
			folders = append(folders, folder, filepath.Join(folder, entry.Name()))
		}
	}
	return folders
}

func gollyIn(own, installed []string) (g Golly) {
	has := func(folder, name string) bool { return folder != "" && IsFolder(filepath.Join(folder, name)) }
	for _, folder := range own {
		if has(folder, "Rules") {
			g.Rules = append(g.Rules, filepath.Join(folder, "Rules"))
		}
	}
	for _, folder := range installed {
		if has(folder, "Rules") && has(folder, "Patterns") {
			return Golly{append(g.Rules, filepath.Join(folder, "Rules")), filepath.Join(folder, "Patterns")}
		}
	}
	return g
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
