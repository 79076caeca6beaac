package command

import "strconv"

// ID names a command for the panels that show it as a button.
type ID string

// Digit names the command that types a digit of a state's number.
func Digit(digit int) ID { return ID("state-" + strconv.Itoa(digit)) }

// The commands that have buttons.
const (
	NewTab     ID = "new-tab"
	DrawTool   ID = "draw-tool"
	SelectTool ID = "select-tool"
	PanTool    ID = "pan-tool"
	Undo       ID = "undo"
	Redo       ID = "redo"
	Soup       ID = "soup"
	ClearAll   ID = "clear-all"
	Drawer     ID = "drawer"
	Help       ID = "help"

	Rewind        ID = "rewind"
	PlayBackwards ID = "play-backwards"
	StepBack      ID = "step-back"
	Play          ID = "play"
	Step          ID = "step"
	GoTo          ID = "go-to"
	StepSize      ID = "step-size"
	Rule          ID = "rule"

	Rotate    ID = "rotate"
	Flip      ID = "flip"
	Copy      ID = "copy"
	Clear     ID = "clear"
	Deselect  ID = "deselect"
	Identify  ID = "identify"
	NextPhase ID = "next-phase"
	Preview   ID = "preview"
	Cancel    ID = "cancel"

	PreviousPhase ID = "previous-phase"
	MoveInTime    ID = "move-in-time"
	Park          ID = "park"
	Outcomes      ID = "outcomes"
	NextLane      ID = "next-lane"
	PreviousLane  ID = "previous-lane"
	AlongLane     ID = "along-lane"
	BackAlongLane ID = "back-along-lane"
	Pin           ID = "pin"
	Unpin         ID = "unpin"
	GoToPin       ID = "go-to-pin"

	LineTool      ID = "line-tool"
	RectangleTool ID = "rectangle-tool"
	BoxTool       ID = "box-tool"
	FloodTool     ID = "flood-tool"
	Erase         ID = "erase"
	Symmetry      ID = "symmetry"
	DrawingTools  ID = "drawing-tools"
	SelectAfresh  ID = "select-afresh"
	SelectMore    ID = "select-more"
	SelectLess    ID = "select-less"
	SelectMode    ID = "select-mode"
	Duplicate     ID = "duplicate"
	Repeat        ID = "repeat"
	MoveBy        ID = "move-by"
	Invert        ID = "invert"
	PasteOr       ID = "paste-or"
	PasteCopy     ID = "paste-copy"
	PasteXor      ID = "paste-xor"
	PasteAnd      ID = "paste-and"
	PasteMode     ID = "paste-mode"

	Label       ID = "label"
	EditLabel   ID = "edit-label"
	DeleteLabel ID = "delete-label"
	Script      ID = "script"

	Fit     ID = "fit"
	Follow  ID = "follow"
	ZoomIn  ID = "zoom-in"
	ZoomOut ID = "zoom-out"

	Back       ID = "back"
	Forward    ID = "forward"
	Nearest    ID = "nearest"
	NextObject ID = "next-object"

	Find          ID = "find"
	NextMatch     ID = "next-match"
	PreviousMatch ID = "previous-match"
	EndFind       ID = "end-find"
	CensusNow     ID = "census-now"

	ChooseState ID = "choose-state"
	Mark        ID = "mark"
	PickState   ID = "pick-state"

	Search          ID = "search"
	NewSearch       ID = "new-search"
	EarlierSearches ID = "earlier-searches"
	ExportSearch    ID = "export-search"
	NextSample      ID = "next-sample"
	PreviousSample  ID = "previous-sample"
	CopyApgcode     ID = "copy-apgcode"
	CopySeed        ID = "copy-seed"
	Forming         ID = "forming"
	RemoveRings     ID = "remove-rings"

	Laws       ID = "laws"
	LawsZoom   ID = "laws-zoom"
	Tour       ID = "tour"
	Census     ID = "census"
	FlipY      ID = "flip-y"
	ToggleCell ID = "toggle-cell"
	Palette    ID = "palette"
)
