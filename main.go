// Command lifescope is a desktop Game of Life, with commands for scripts. See lifescope --help.
package main

import (
	"os"

	"lifescope/game"
	"lifescope/game/cli"
)

func main() { os.Exit(cli.MainFiles(game.RunFiles)) }
