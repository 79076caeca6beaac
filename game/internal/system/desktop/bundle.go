package desktop

import (
	"os"
	"strings"

	"lifescope/game/internal/system/workdir"
)

// LeaveBundle returns to the folder in which the program was started. Inside a macOS bundle,
// Ebitengine moves to its resources as it loads, where the paths on the command line mean nothing.
func LeaveBundle() {
	if now, err := os.Getwd(); err == nil && strings.HasSuffix(now, "/Contents/Resources") {
		_ = os.Chdir(workdir.AtStart()) // If it is gone, so are the files in it.
	}
}
