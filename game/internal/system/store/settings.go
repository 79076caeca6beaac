package store

import (
	"maps"
	"slices"
)

// Settings are the choices that last from one start to the next. A zero field
// stands for the default. The JSON names are part of the file format.
type Settings struct {
	Theme     string `json:"theme,omitzero"`
	Colouring string `json:"colouring,omitzero"`

	Speed    float64 `json:"speed,omitzero"` // generations a second
	StepSize int64   `json:"step_size,omitzero"`

	PreviewGenerations int64 `json:"preview_generations,omitzero"`

	WindowWidth  int `json:"window_width,omitzero"`
	WindowHeight int `json:"window_height,omitzero"`

	MaxMemory int64 `json:"max_memory,omitzero"` // bytes

	SpaceSteps       bool `json:"space_steps,omitzero"`
	ScrollPans       bool `json:"scroll_pans,omitzero"`
	HideGrid         bool `json:"hide_grid,omitzero"`
	HideOverview     bool `json:"hide_overview,omitzero"`
	Rulers           bool `json:"rulers,omitzero"`
	HideLabels       bool `json:"hide_labels,omitzero"`
	HideDrawer       bool `json:"hide_drawer,omitzero"`
	CollisionPreview bool `json:"collision_preview,omitzero"`
	PauseWhenSettled bool `json:"pause_when_settled,omitzero"`

	TourOffered bool `json:"tour_offered,omitzero"` // and taken or declined

	KeySet string              `json:"key_set,omitzero"`
	Keys   map[string][]string `json:"keys,omitempty"` // the user's own, by the command's name

	Recent         []string `json:"recent,omitempty"` // newest first
	LibraryFolders []string `json:"library_folders,omitempty"`
}

const (
	// PlainColouring is the Colouring that ignores the age of cells.
	PlainColouring = "plain"
	// GollyKeys is the KeySet for people used to Golly.
	GollyKeys = "golly"
	maxRecent = 10
	// MinMemory is the lowest memory limit that can be set.
	MinMemory     = 64 << 20
	maxWindowSide = 1 << 14
)

// AddRecent puts path first among the recent files.
func (s *Settings) AddRecent(path string) {
	s.ForgetRecent(path)
	s.Recent = slices.Insert(s.Recent, 0, path)
}

// ForgetRecent takes path off the recent files.
func (s *Settings) ForgetRecent(path string) {
	s.Recent = slices.DeleteFunc(s.Recent, func(recent string) bool { return recent == path })
}

// clamp brings values within reason: the file may have been edited by hand.
func (s *Settings) clamp() {
	s.Speed, s.StepSize, s.PreviewGenerations = max(s.Speed, 0), max(s.StepSize, 0), max(s.PreviewGenerations, 0)
	s.WindowWidth = min(max(s.WindowWidth, 0), maxWindowSide)
	s.WindowHeight = min(max(s.WindowHeight, 0), maxWindowSide)
	if s.MaxMemory != 0 {
		s.MaxMemory = max(s.MaxMemory, MinMemory)
	}
	s.Recent = s.Recent[:min(len(s.Recent), maxRecent)]
}

func (s Settings) clone() Settings {
	s.Recent, s.LibraryFolders = slices.Clone(s.Recent), slices.Clone(s.LibraryFolders)
	s.Keys = maps.Clone(s.Keys)
	return s
}
