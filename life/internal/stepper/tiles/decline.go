package tiles

// decline tells whether a large pattern is losing cells, as a fresh soup does, by counting it whenever the work has doubled.
type decline struct {
	visits, nextCount, population int64
	falling                       bool
}

func (d *decline) watch(m *Map, visits int) {
	// In fewer tiles than this, a fall is chance and not a trend.
	const steadyTiles = 256
	d.visits += int64(visits)
	if d.visits < d.nextCount || m.Len() < steadyTiles && !d.falling {
		return
	}
	population := m.countLiving()
	d.falling = population < d.population-d.population/100
	d.population, d.nextCount = population, 2*d.visits
}
