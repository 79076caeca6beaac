package hashlife

import (
	"sync"
	"time"

	"lifescope/life/internal/stepper"
)

// A crew keeps its usual size for a spell, which doubles for as long as trials of other sizes do no better.
const trialSpell, shortestSpell, longestSpell = 4 * time.Millisecond, 8 * time.Millisecond, 256 * time.Millisecond

// crew finds by trial how many workers make squares fastest. Where each result waits for the last,
// more of them only pass the same squares between their caches, and that can cost more than it saves.
type crew struct {
	size, usual, most int
	larger            bool // the next trial's size, if there is a choice
	spell, spent      time.Duration
	made              int64   // squares, in the time spent
	usualRate         float64 // of the last spell
}

func newCrew(most int) crew { return crew{size: most, usual: most, most: most, spell: shortestSpell} }

// note takes in some work, and may change the size.
func (c *crew) note(made int64, took time.Duration) {
	c.made += made
	c.spent += took
	onTrial := c.size != c.usual
	if c.spent < trialSpell || !onTrial && c.spent < c.spell {
		return
	}
	rate := float64(c.made) / float64(c.spent)
	c.made, c.spent = 0, 0
	switch {
	case !onTrial:
		c.usualRate, c.size = rate, c.trialSize()
	case rate > c.usualRate:
		c.usual, c.spell = c.size, shortestSpell
	default:
		c.size, c.larger, c.spell = c.usual, !c.larger, min(2*c.spell, longestSpell)
	}
}

func (c *crew) trialSize() int {
	if c.usual == 1 || c.larger && c.usual < c.most {
		return min(2*c.usual, c.most)
	}
	return (c.usual + 1) / 2
}

// shift is the workers' time on one job. The first leads, and calls on as many helpers as the crew's size allows.
type shift struct {
	*Universe
	job    *job
	limits stepper.Limits
	work   func(*worker) (halves, bool)

	helpers sync.WaitGroup
	started int // workers, counting the lead
	squares int64
	polled  time.Time

	mutex   sync.Mutex
	changed sync.Cond
	wanted  int
}

// run returns the root's result, unless the job is stopped.
func (u *Universe) run(j *job, root halves, level int, limits stepper.Limits) (halves, bool) {
	s := &shift{Universe: u, job: j, limits: limits, started: 1}
	s.changed.L = &s.mutex
	s.work = func(w *worker) (halves, bool) { return w.evolveRoot(root, level, u.paired) }
	for _, w := range u.workers {
		w.job, w.work, w.helping, w.kept = j, 0, 0, w.kept[:0]
	}
	lead := u.workers[0]
	lead.poll = s.lead
	result, ok := s.work(lead)
	j.stop.Store(true)
	s.want(len(u.workers))
	s.helpers.Wait()
	return result, ok
}

// lead is the lead's poll. Helpers start only here, as a step that the store mostly knows is over sooner than they can.
func (s *shift) lead() {
	s.watch()
	now, squares := time.Now(), s.store.squares()
	if !s.polled.IsZero() {
		s.crew.note(squares-s.squares, now.Sub(s.polled))
	}
	s.polled, s.squares = now, squares
	s.want(s.crew.size)
	for s.started < s.crew.size {
		i, w := s.started, s.workers[s.started]
		w.poll = func() { s.help(i) }
		s.helpers.Go(func() { s.work(w) })
		s.started++
	}
}

func (s *shift) want(workers int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if workers > s.wanted {
		s.changed.Broadcast()
	}
	s.wanted = workers
}

// help is a helper's poll. One that is not wanted waits where it is, and others take over the squares that it has claimed.
func (s *shift) help(i int) {
	s.watch()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for i >= s.wanted {
		s.workers[i].setHelping(0)
		s.changed.Wait()
	}
}

func (s *shift) watch() {
	if s.limits.Due() {
		s.job.stop.Store(true)
	}
}
