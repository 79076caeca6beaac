package life

import (
	"errors"

	"lifescope/life/internal/quad"
)

// The limits that an operation can meet. Match them with errors.Is.
var (
	// ErrOutOfRange means that a cell would lie beyond plane.Limit, or outside a finite grid.
	ErrOutOfRange = quad.ErrOutOfRange
	// ErrGenerationLimit means that the generation would be negative or reach 2^63.
	ErrGenerationLimit = errors.New("generations run from 0 to 2^63-1")
	// ErrState means that a cell would have a state that the rule lacks.
	ErrState = errors.New("no such state")
	// ErrMemoryLimit means that the pattern does not fit in the memory allowed.
	ErrMemoryLimit = quad.ErrMemoryLimit
)
