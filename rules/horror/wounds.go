package horror

// Grade is how grave damage is (6.8).
type Grade string

// The grades, from the lightest.
const (
	Bashing    Grade = "bashing"
	Lethal     Grade = "lethal"
	Aggravated Grade = "aggravated"
)

// Valid reports whether g is a grade, or is unstated.
func (g Grade) Valid() bool { return g == "" || g == Bashing || g == Lethal || g == Aggravated }

// Worse is the next graver grade, if there is one.
func (g Grade) Worse() Grade {
	if g == Bashing {
		return Lethal
	}
	return Aggravated
}

// Track is a row of health boxes and the wounds that fill them. Its methods return a new Track.
type Track struct {
	Boxes                       int
	Bashing, Lethal, Aggravated int
	// Undead is set if no wound gets worse than lethal, and a track full of those is death (12.9).
	Undead bool
}

// Intact is the number of boxes without a wound.
func (t Track) Intact() int { return max(t.Boxes-t.Wounded(), 0) }

// Fit leaves out the lightest wounds if there are more wounds than boxes (6.10).
func (t Track) Fit() Track {
	t.Aggravated = min(t.Aggravated, t.Boxes)
	t.Lethal = min(t.Lethal, t.Boxes-t.Aggravated)
	t.Bashing = min(t.Bashing, t.Boxes-t.Aggravated-t.Lethal)
	return t
}

// Down reports whether no box is intact, which is true of the dead too (6.9).
func (t Track) Down() bool { return t.Intact() == 0 }

// Dead reports whether every box is as bad as it can get (6.9, 12.9).
func (t Track) Dead() bool {
	return t.Aggravated >= t.Boxes || t.Undead && t.Lethal+t.Aggravated >= t.Boxes
}

// Lands is the grade as which damage lands on the track.
func (t Track) Lands(grade Grade) Grade {
	if t.Undead && grade == Aggravated {
		return Lethal
	}
	return grade
}

// Dying reports whether the track worsens each round for want of first aid (6.9).
func (t Track) Dying() bool { return t.Down() && t.Aggravated > 0 && !t.Dead() && !t.Undead }

// Take fills intact boxes with damage, and worsens wounds with what is left over (6.8).
func (t Track) Take(points int, grade Grade) Track {
	intact, grade := t.Intact(), t.Lands(grade)
	points = shift(max(points, 0), &intact, t.wounds(grade))
	if grade == Aggravated {
		points = shift(points, &t.Bashing, &t.Aggravated)
	} else {
		points = shift(points, &t.Bashing, &t.Lethal)
	}
	if !t.Undead {
		shift(points, &t.Lethal, &t.Aggravated)
	}
	return t
}

// Heal makes up to that many boxes of one grade intact. Whether the dead may be healed is for the
// caller to say.
func (t Track) Heal(points int, grade Grade) Track {
	wounds := t.wounds(grade)
	*wounds -= min(max(points, 0), *wounds)
	return t
}

// Mend makes up to that many boxes intact, the lightest wounds first.
func (t Track) Mend(points int) Track {
	for _, grade := range [...]Grade{Bashing, Lethal, Aggravated} {
		healed := min(max(points, 0), *t.wounds(grade))
		t, points = t.Heal(healed, grade), points-healed
	}
	return t
}

// Wounded is the number of boxes with a wound.
func (t Track) Wounded() int { return t.Bashing + t.Lethal + t.Aggravated }

// Bleed plays one round without first aid: one more box of the dying turns aggravated (6.9).
func (t Track) Bleed() Track {
	if !t.Dying() {
		return t
	}
	return t.Take(1, Aggravated)
}

// wounds points at the count of a grade. Most damage is lethal, so an unstated grade is too.
func (t *Track) wounds(grade Grade) *int {
	switch grade {
	case Bashing:
		return &t.Bashing
	case Aggravated:
		return &t.Aggravated
	}
	return &t.Lethal
}

// shift spends one point on each box that it moves, and returns the points left over.
func shift(points int, from, to *int) int {
	moved := min(points, *from)
	*from -= moved
	*to += moved
	return points - moved
}
