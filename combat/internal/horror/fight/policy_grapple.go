package fight

// weighGrapple considers the next step toward holding a target fast. A hold counts only if it would outlast one escape.
// Nobody who is untrained in brawl thinks of it.
func (p *policy) weighGrapple(f fight, best *plan, option plan, u unit, aimed aim) {
	target := aimed.target
	if u.Skills[brawl] == 0 || u.Is(held) || u.lacks(strength) || target.helpless() || !fists.reaches(u.metresTo(target)) {
		return
	}
	seized := target.grappler() == u.id
	if !seized && (target.Is(grappled) || best.worth >= stopped/2) { // two turns for a hold could not be worth more
		return
	}
	grip, struggle := wrestlers(u, target, false)
	wins := p.chanceToBeat(&grip, &struggle)
	option.verb, option.means = "grapple", ""
	option.worth = stopped * wins * (1 - p.chanceToBeat(&struggle, &grip))
	if !seized {
		k := f.grabStrike(u, aimed, false)
		option.worth *= k.chanceToHit(p.odds.Of(k.dice())) * wins / 2
		option.upside -= p.defenceWorth(u, u.baseDefence()) * max(1-1/p.attacks, 0) // against all but the victim
	}
	if option.worth >= slight {
		best.consider(option)
	}
}

// weighEscape values the step that a win would undo. A grip of N counts as N points of entanglement.
func (p *policy) weighEscape(f fight, best *plan, u unit) {
	if u.grappler() == 0 {
		return
	}
	burden := stopped
	if !u.pinned() {
		burden = u.burden(kindOfPoints(entangled), u.pointsOf(grappled)) / 2 // a grappler may seize again
	}
	grip, struggle := wrestlers(f.who(u.grappler()), u, false)
	best.consider(plan{verb: "escape", target: u.grappler(), worth: burden * p.chanceToBeat(&struggle, &grip)})
}

func (p *policy) chanceToBeat(first, second *pool) float64 {
	return first.chanceToBeatBy(p.odds.Of(first.dice()), second, p.odds.Of(second.dice()), 1)
}
