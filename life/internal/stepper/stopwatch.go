package stepper

import (
	"math"
	"time"
)

// Stopwatch times the work on one pattern. It runs only while a stepper works, and not while the caller does.
type Stopwatch struct {
	clock    Clock
	elapsed  time.Duration
	total    float64 // generations
	requests int
	lap
}

// lap is the work of one stepper since it took over.
type lap struct {
	generations    float64
	recent, halted pace // of the finished steps, and of one that is yet to finish
	learning       bool // as its last step said
	snapshot       bool // the caller has taken one since that step
}

type pace struct {
	generations float64
	time        time.Duration
}

func (p pace) plus(other pace) pace {
	return pace{p.generations + other.generations, p.time + other.time}
}

// unknown is the pace of no generations.
const unknown = math.MaxFloat64

// nanoseconds returns the time of one generation.
func (p pace) nanoseconds() float64 {
	if p.generations == 0 {
		return unknown
	}
	return float64(p.time) / p.generations
}

// duration stops at days, far short of overflow.
func duration(nanoseconds float64) time.Duration { return time.Duration(min(nanoseconds, 1e15)) }

// NoteRequest says that the caller has asked for more generations.
func (s *Stopwatch) NoteRequest() { s.requests++ }

// Look times a reading of the pattern, which can cost more than short steps do. It counts against the stepper that serves it.
func (s *Stopwatch) Look(snapshot bool, read func()) {
	began := s.clock()
	read()
	took := s.clock() - began
	s.elapsed += took
	s.recent.time += took
	s.snapshot = s.snapshot || snapshot
}

// record notes a piece of work. A load is no part of any pace.
func (s *Stopwatch) record(progress Progress, began time.Duration) {
	took, done := s.clock()-began, float64(progress.Done)
	s.elapsed += took
	s.learning, s.snapshot = progress.Learning, false
	switch {
	case done > 0:
		s.recent, s.halted = s.recent.plus(pace{done, s.halted.time + took}), pace{}
		s.generations += done
		s.total += done
	case progress.Attempted > 0:
		s.halted = pace{float64(progress.Attempted), s.halted.time + took}
	default:
		s.halted = pace{}
	}
}

// fade halves the weight of the steps so far.
func (s *Stopwatch) fade() { s.recent = pace{s.recent.generations / 2, s.recent.time / 2} }
