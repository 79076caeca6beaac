package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"
)

const patternFlag = "pattern"

// offerPatterns gives a command that reads FILE the flag --pattern.
func offerPatterns(cmd *cobra.Command) {
	cmd.Flags().Var(&parsedFlag[int]{value: new(int), placeholder: "N", parse: parsePatternNumber},
		patternFlag, "which pattern to read, if FILE holds several (default 1)")
	completeWords(cmd, patternFlag)
}

// chosenPattern returns the number given with --pattern, or 0.
func chosenPattern(cmd *cobra.Command) int {
	if flag := cmd.Flags().Lookup(patternFlag); flag != nil {
		return *flag.Value.(*parsedFlag[int]).value
	}
	return 0
}

func parsePatternNumber(typed string) (int, error) {
	number, err := strconv.Atoi(typed)
	if err != nil || number < 1 {
		return 0, fmt.Errorf("%q is not a pattern's number: they count from 1", typed)
	}
	return number, nil
}
