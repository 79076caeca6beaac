package document

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"lifescope/game/internal/document/editor"
	"lifescope/game/internal/document/sim"
	"lifescope/game/internal/text"
	"lifescope/life/pattern/script"
	"lifescope/life/plane"
	"lifescope/render"
)

// viewerRate is the steps a second that LifeViewer takes unless a script says otherwise.
const viewerRate = 60

// playback is how far the document has got with what its LifeViewer script asks for.
type playback struct {
	off      bool         // the user has turned off stop, loop and track
	drift    editor.Drift // that the camera has followed
	course   course       // along which it did so
	opening  bool         // playback begins when the tab is first shown
	starting bool         // a run begins when the Sim comes to rest at startAt
	startAt  int64
	pauseAt  int64 // if not 0, where that run ends, counted from the seed
}

// course decides the drift at each generation. When it changes, the camera stays where it is.
type course struct {
	seed int64
	x, y float64
}

func (d *Document) course() course {
	return course{d.Sim.Seed().Generation, d.view().TrackX, d.view().TrackY}
}

func (d *Document) view() script.View { return d.Editor.Notes().Script.View }

// Scripted reports whether a script says how the pattern opens or plays.
func (d *Document) Scripted() bool { return d.view() != script.View{} }

// HasPlayback reports whether the script stops, loops or tracks.
func (d *Document) HasPlayback() bool {
	v := d.view()
	return v.Stop > 0 || v.Loop > 0 || v.TrackX != 0 || v.TrackY != 0
}

// Obeying reports whether such playback is in force.
func (d *Document) Obeying() bool { return d.HasPlayback() && !d.playback.off }

// Obey turns the script's stop, loop and track on or off. The script stays in the notes.
func (d *Document) Obey(on bool) { d.playback.off = !on }

// OpenAsScripted sets the view and speed that the script asks for. The rest waits for Shown.
func (d *Document) OpenAsScripted() {
	v := d.view()
	if v == (script.View{}) {
		return
	}
	d.playback = playback{opening: true, course: d.course()}
	if v.Rate > 0 || v.Step > 0 {
		step := max(v.Step, 1)
		d.Sim.SetStepSize(step)
		d.Sim.SetSpeed(min(sim.Speed(cmp.Or(v.Rate, viewerRate)*float64(step)), sim.Fastest))
	}
	d.View.Show(cmp.Or(d.Sim.Seed().Bounds(), d.Extent()))
	camera := d.View.Target()
	switch frame := d.Editor.Notes().Script.Frame; {
	case v.AutoFit:
		d.View.Follow(d.Sim.Seed(), plane.Rect{}, d.shared.Budget)
		return
	case v.Centred:
		camera.Centre, camera.Fraction = v.Centre, render.Vec{X: v.FractionX, Y: v.FractionY}
	case v.Zoom == 0:
		d.View.Show(d.Extent())
		return
	case !frame.Empty():
		camera = camera.Fit(frame)
	}
	camera.Zoom = cmp.Or(v.Zoom*d.View.Frame().Scale, d.View.Target().Zoom)
	d.View.Jump(camera)
}

// Shown says that the document has become the current one. The first time, its script starts to play.
func (d *Document) Shown() {
	if !d.playback.opening {
		return
	}
	v, seed := d.view(), d.Sim.Seed().Generation
	d.playback.opening, d.playback.starting = false, v.AutoStart
	d.playback.startAt = seed + min(v.StartFrom, math.MaxInt64-seed)
	if d.playback.startAt != d.Sim.Playhead() {
		d.Sim.GoTo(d.playback.startAt)
	}
}

// Replay shows and plays the pattern again as its script opens it.
func (d *Document) Replay() {
	d.Sim.Pause()
	d.OpenAsScripted()
	d.Shown()
}

func (d *Document) cues() sim.Cues {
	if d.playback.pauseAt > 0 {
		return sim.Cues{Stop: d.playback.pauseAt}
	}
	if !d.Obeying() {
		return sim.Cues{}
	}
	return sim.Cues{Stop: d.view().Stop, Loop: d.view().Loop, Stopped: func() {
		d.shared.Say(text.Note, "The script pauses "+d.Name()+" at generation "+text.Commas(d.Sim.Snapshot().Generation)+".")
	}}
}

// play starts the run that the script asks for, and moves the camera along its track.
func (d *Document) play() {
	p := &d.playback
	if p.starting && d.Sim.Motion() != sim.Seeking {
		p.starting = false
		if d.Sim.Snapshot().Generation == p.startAt { // or else the user has stopped it on the way
			d.Sim.Play()
		}
	}
	if !p.starting && d.Sim.Motion() != sim.Forwards {
		p.pauseAt = 0
	}
	from, to, onCourse := p.drift, d.Editor.Drift(), p.course == d.course()
	p.drift, p.course = to, d.course()
	if from != to && onCourse && !p.off && !d.View.Following() {
		d.View.Carry(to.Cells.Sub(from.Cells), render.Vec{X: to.X - from.X, Y: to.Y - from.Y})
	}
}

// PresentView returns a view that opens as the document looks and runs now.
// It keeps the script's stop, loop and track if they are in force.
func (d *Document) PresentView() (v script.View) {
	// Max is no speed at all, so it is posted as a brisk one.
	const brisk = 3000
	if d.Obeying() {
		v = d.view()
	}
	camera, speed := d.View.Target(), float64(d.Sim.Speed())
	if d.Sim.Speed() == sim.Max {
		speed = brisk
	}
	v.Zoom, v.AutoFit = camera.Zoom/d.View.Frame().Scale, false
	v.Centred, v.Centre, v.FractionX, v.FractionY = true, camera.Centre, camera.Fraction.X, camera.Fraction.Y
	v.Step = d.Sim.StepSize()
	v.Rate = speed / float64(v.Step)
	v.AutoStart, v.StartFrom = d.Sim.Motion() == sim.Forwards, 0
	return v
}

// labelExtent returns roughly the cells that the labels cover at their own zooms.
func (d *Document) labelExtent() (extent plane.Rect) {
	const letterWidth, longest = 0.55, 80
	if d.shared.Preferences.Get().HideLabels {
		return extent
	}
	for _, l := range d.Editor.PlacedLabels() {
		letters, lines := 0, 0
		for line := range strings.Lines(l.Text) {
			letters, lines = max(letters, min(utf8.RuneCountInString(line), longest)), lines+1
		}
		size := float64(cmp.Or(l.Size, render.UsualLabelSize)) / max(l.Zoom, 1.0/32)
		half := plane.Cell{X: int64(size * letterWidth * float64(letters) / 2), Y: int64(size * float64(lines) / 2)}
		extent = extent.Union(plane.Span(l.At.Sub(half), l.At.Add(half)))
	}
	return extent.Intersect(plane.Everywhere())
}
