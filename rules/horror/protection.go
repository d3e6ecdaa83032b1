package horror

// Protection is a target's defences against one attack, summed by group (8.3). None is below 0.
type Protection struct {
	Agile, Solid, Other, Cover int
	Rest                       int // what a final defence has beyond its parts, which nothing strips (12.6)
	Negative                   int // the entries below 0, which nothing strips
}

// Stripping is what one attack takes from each group of defences (8.3).
type Stripping struct {
	Agile  int // earlier attacks, points and velocity
	Pierce int // less the target's anti-pierce
	Dispel int
}

// Less is what the stripping leaves of each group.
func (p Protection) Less(s Stripping) Protection {
	p.Agile, p.Solid, p.Other = max(p.Agile-s.Agile, 0), max(p.Solid-s.Pierce, 0), max(p.Other-s.Dispel, 0)
	return p
}

// Total is the dice that come off an attack, before modifiers, willpower and invisibility.
func (p Protection) Total() int { return max(p.Agile+p.Solid+p.Other+p.Cover+p.Rest-p.Negative, 0) }

// Pierced reports whether pierce empties the solid group, and how much of it is then left over (8.4).
func (p Protection) Pierced(pierce int) (emptied bool, spare int) {
	return pierce > 0 && pierce >= p.Solid, max(pierce-p.Solid, 0)
}

// Velocity is what a velocity strips from this many metres away: nothing within 5, unless the attack
// is made for point-blank range (6.6, 8.3).
func Velocity(velocity int, metres float64, pointBlank bool) int {
	const near = 5
	if metres <= near && !pointBlank {
		return 0
	}
	return velocity
}

// WeaponCap is the most damage of a weapon that is no firearm, when strength is not what is rolled (8.2).
func WeaponCap(attribute, skill, weapon int) int { return max(attribute+skill+weapon, 0) }
