package clause

import (
	"cmp"
	"slices"
	"strings"
)

// A frame is what the words before an effect say about it: whose it is, when it comes and how long it lasts.
type frame struct {
	who, when, until string
	given            string   // what must hold: "guarded", or a condition's key and word, as in "self:berserk"
	must             string   // "hold" or "fail", where the condition says when the power can be used at all
	only             []string // the checks that it counts for
	of               string   // "combo" for the user's action, "reaction" for the reactions to it, "incoming" for damage taken
	spent            spent
}

func (f frame) isConditional() bool { return f.given != "" || f.must != "" }

// admits reports whether a term can follow. After "only" or "cannot" come a condition and the word for using the power.
func (f frame) admits(t term) bool {
	return f.must == "" || among(t.key, "who given must usable") || f.must == "hold" && (f.given != "" || t.key == "moment")
}

// spent says which parts of a frame an earlier effect has used, so that they need not fit the next one.
type spent struct{ who, when, until, only bool }

// An effect is a term that does something, in its frame.
type effect struct {
	term
	frame
	clauses []int  // the clause that states it, then those that frame or complete it
	shake   string // the action that ends it
	while   string // the power with which it ends
	stacks  bool   // a second use adds to the first
	toll    string // the HP that each cured status costs
}

// A grammar joins terms into effects. It is the same for every language.
type grammar struct {
	about   Context
	effects []*effect
	faulty  []int // clauses whose words are known but make no sense where they stand

	moment, subject string   // of an auto power: when it is used, and on whom
	occasion        []string // the checks that an auto power is used before
	companion       string   // the power that an auto power is used along with
	choice          *effect  // what the text has the user choose
	fixedLevel      bool
	betweenFights   bool // the text gives what the power does, and that is done outside fights

	frame    frame
	framing  []int // the clauses of the frame that no effect has used yet
	sentence int   // the first effect of this sentence
}

func (g *grammar) startSentence() {
	g.frame, g.framing, g.sentence = frame{}, nil, len(g.effects)
}

// endSentence gives a duration that stands last to the whole sentence. Any other frame around nothing is a fault.
func (g *grammar) endSentence() {
	if len(g.framing) > 0 && (g.frame.isConditional() || !g.frameBackwards(g.sentence)) {
		g.faulty = append(g.faulty, g.framing...)
	}
}

// frameBackwards applies a frame that follows its effects, as in "Dazed on a hit", to those from first on.
func (g *grammar) frameBackwards(first int) bool {
	f, done := g.frame, false
	newUntil, newWhen, newOnly := f.until != "" && !f.spent.until, f.when != "" && !f.spent.when, len(f.only) > 0 && !f.spent.only
	for _, e := range slices.Backward(g.effects[first:]) {
		lasts := isModifier(e.key) || e.key == "make"
		if newUntil && lasts && e.until == "" {
			e.until, e.spent.until, done = f.until, false, true
		}
		if newOnly && g.about.Typed && isModifier(e.key) && len(e.only) == 0 {
			e.only, done = f.only, true
		}
		if newWhen && e.when == "" && (isOutcome(e.key) || lasts && e.until != "") {
			e.when, e.spent.when, done = f.when, false, true
		}
		if g.about.Typed && (lasts || isOutcome(e.key)) && e.who == "" && f.who != "" {
			e.who, done = f.who, true
		}
		if done {
			e.clauses = append(e.clauses, g.framing...)
		}
	}
	if done {
		g.frame, g.framing = frame{}, nil
	}
	return done
}

// take reads the terms of one clause.
func (g *grammar) take(clause int, terms []term) {
	first := len(g.effects)
	if len(terms) == 1 && terms[0].key == "only" && strings.HasSuffix(terms[0].value, ",attack") {
		// "A melee attack" alone says that the power is one, and may name its weapon.
		weapon, _, _ := strings.Cut(terms[0].value, ",")
		if terms = []term{{key: "attacks"}}; isWeapon(weapon) || weapon == chosen {
			terms = append(terms, term{"armed", weapon})
		}
	}
	for _, t := range terms {
		switch {
		case !g.frame.admits(t):
			g.faulty = append(g.faulty, clause)
		case t.key == "usable" && t.value == "may" && g.frame.must == "": // "It can be used under Pressure" is no condition.
			g.faulty = append(g.faulty, clause)
		case t.key == "usable":
			g.require(clause)
		case g.frames(t):
			g.framing = append(g.framing, clause)
			if weapon, _, _ := strings.Cut(t.value, ","); t.key == "only" && isWeapon(weapon) { // Later words may drop the frame.
				g.effects = append(g.effects, &effect{term: term{"armed", weapon}, clauses: []int{clause}})
			}
		case !g.completes(clause, t):
			g.state(clause, t)
		}
	}
	if len(g.framing) > 0 && !g.frame.isConditional() {
		g.frameBackwards(first)
	}
}

// frames takes a term that frames what follows, and reports whether it was one.
func (g *grammar) frames(t term) bool {
	f := &g.frame
	switch t.key {
	case "who":
		if f.spent.only {
			f.only, f.of = nil, strings.TrimPrefix(f.of, "combo")
		}
		f.who, f.spent.who = t.value, false
	case "must":
		f.must = t.value
	case "when":
		if f.spent.who || t.value != "after" { // Whoever is named before a hit is not the one that it befalls.
			f.who = ""
		}
		*f = frame{who: f.who, when: t.value, given: f.given, until: f.until, spent: spent{until: f.spent.until}}
	case "given":
		if f.who == "target" && strings.HasPrefix(t.value, "self:") {
			f.only, f.spent.only = []string{unclear}, false
		}
		if f.given != "" && len(g.framing) > 0 { // A frame holds only one condition.
			f.only, f.spent.only = []string{unclear}, false
		}
		f.given, f.who = strings.Replace(t.value, ":--", ":", 1), ""
	case "until":
		if f.until != "" && !f.spent.until && f.until != t.value {
			t.value = f.until + "," + t.value
		}
		f.until, f.spent.until = t.value, false
	case "of":
		if f.spent.only || t.value == "reaction" && f.until == "" { // A lasting change keeps its kind of attack.
			f.only = nil
		}
		f.of = t.value
	case "only":
		if f.spent.only {
			// A new kind of check replaces the last. Whether a syndrome still limits it is unclear.
			if f.only = slices.DeleteFunc(slices.Clone(f.only), func(w string) bool { return !isTag(w) }); len(f.only) > 0 {
				f.only = []string{unclear}
			}
		}
		f.only, f.spent.only = slices.Concat(f.only, strings.Split(t.value, ",")), false
	default:
		return false
	}
	return true
}

// require makes the condition before "can be used" or "has no effect" one of the whole power.
func (g *grammar) require(clause int) {
	f, clauses := g.frame, append([]int{clause}, g.framing...)
	topic, word, _ := strings.Cut(f.given, ":")
	if f.must == "fail" {
		word = strings.TrimPrefix("-"+word, "--")
	}
	isBare := f.when == "" && (f.until == "" || f.spent.until) && (f.of == "" && len(f.only) == 0 || f.spent.only) && f.who != "target"
	if isBare && among(topic, "self target with") && f.given != "self:dodged" && len(g.framing) > 0 {
		g.effects = append(g.effects, &effect{term: term{"requires." + topic, word}, clauses: clauses})
	} else {
		g.faulty = append(g.faulty, clauses...)
	}
	g.frame, g.framing = frame{}, nil
}

// completes takes a term that adds to the reading without being an effect, and reports whether it was one.
func (g *grammar) completes(clause int, t term) bool {
	fits := true
	amend := func(wanted func(*effect) bool, change func(*effect)) {
		fits = false
		for _, e := range g.effects {
			if wanted(e) && (len(g.framing) == 0 || e.given == g.frame.given) {
				change(e)
				e.clauses, fits = slices.Concat(e.clauses, g.framing, []int{clause}), true
			}
		}
		g.framing = nil
	}
	keyed := func(keys ...string) func(*effect) bool {
		return func(e *effect) bool { return slices.Contains(keys, e.key) }
	}
	switch t.key {
	case "typed":
	case "other": // "A target other than you" is a condition wherever it stands.
		g.effects = append(g.effects, &effect{term: term{"requires.target", "other"}, clauses: []int{clause}})
	case "companion":
		g.companion = t.value
	case "choose": // It must be spent on a modifier, which the placer sees to.
		g.choice = &effect{term: t, frame: frame{who: g.frame.who}, clauses: append([]int{clause}, g.framing...)}
		g.effects, g.framing = append(g.effects, g.choice), nil
	case "between_fights":
		g.betweenFights = true
	case "but":
		g.frame.when = ""
	case "fixed_level":
		g.fixedLevel, g.frame, g.framing = true, frame{}, nil
	case "lasts":
		amend(func(e *effect) bool {
			return e.key == "make" || isModifier(e.key) && e.of != "combo" && e.of != "reaction"
		}, func(e *effect) {
			if e.until != t.value {
				e.until = strings.TrimPrefix(e.until+","+t.value, ",")
			}
		})
	case "cut_short": // The texts speak of what befalls the user, so the user must be the bearer.
		amend(func(e *effect) bool {
			return isModifier(e.key) && e.until != "" && (e.who == "self" || e.who == "" && g.about.Target == "self" || g.about.Typed)
		}, func(e *effect) { e.until += "," + t.value })
	case "shake":
		amend(func(e *effect) bool { return isModifier(e.key) && e.until != "" }, func(e *effect) { e.shake = t.value })
	case "single_only": // In a preparation it limits the bonus, and in an attack the attack.
		if slices.Contains(g.about.Timings, "major") {
			g.effects = append(g.effects, &effect{term: term{"attacks", ""}, clauses: []int{clause}}, &effect{term: term{"requires.attack", "single"}, clauses: []int{clause}})
			break
		}
		amend(func(e *effect) bool {
			return among(e.key, ofRoll) && e.until == "turn" && slices.Contains(e.only, "attack")
		},
			func(e *effect) { e.only = append(slices.Clip(e.only), "single") })
	case "lasts_while":
		amend(func(e *effect) bool {
			return isModifier(e.key) && e.of != "combo" && e.who != "target" && g.about.Target == "self"
		},
			func(e *effect) { e.until, e.while = cmp.Or(e.until, "scene"), t.value })
	case "toll":
		amend(keyed("cures"), func(e *effect) { e.toll = t.value })
	case "stacks":
		amend(func(e *effect) bool { return isModifier(e.key) && e.until != "" }, func(e *effect) { e.stacks = t.value == "true" })
	case "rank":
		amend(func(e *effect) bool { return slices.Contains(strings.Split(e.value, ","), "taint") },
			func(e *effect) { e.value = strings.Replace(e.value, "taint", "taint:"+t.value, 1) })
	case "free":
		amend(keyed("cover", "extra_turn"), func(e *effect) { e.value = strings.Replace(e.value, "normal", "free", 1) })
	case "unhindered":
		amend(keyed("moves", "pulls"), func(e *effect) {
			if e.key == "moves" { // Nothing hinders a pull anyway.
				e.value = strings.TrimSuffix(e.value, ",unhindered") + ",unhindered"
			}
		})
	case "anywhere":
		amend(keyed("moves"), func(e *effect) {
			_, free := strings.CutSuffix(e.value, ",unhindered")
			if e.value = unbounded; free {
				e.value += ",unhindered"
			}
		})
	case "remark": // It repeats what the rules do anyway with the effect that it names.
		amend(keyed(strings.Split(t.value, ",")...), func(*effect) {})
	case "floor":
		changes := slices.DeleteFunc(slices.Clone(g.effects), func(e *effect) bool { return !isModifier(e.key) })
		if fits = len(changes) > 0 && changes[len(changes)-1].key == "critical"; fits {
			floor := *changes[len(changes)-1]
			floor.term, floor.clauses = term{"critical_floor", t.value}, []int{clause}
			g.effects = append(g.effects, &floor)
		}
	default:
		return false
	}
	if !fits {
		g.faulty = append(g.faulty, clause)
	}
	return true
}

// state adds an effect in the frame that holds.
func (g *grammar) state(clause int, t term) {
	f := &g.frame
	if t.key == "moment" && t.value != "any" && f.given != "" && len(g.framing) > 0 { // "While Berserk, use it before a check" allows no other use.
		who := f.who
		f.who = ""
		g.require(clause)
		f.who = who
	}
	e := &effect{term: t, frame: *f, clauses: append([]int{clause}, g.framing...)}
	g.effects, g.framing, f.spent.who = append(g.effects, e), nil, true
	switch {
	case t.key == "moment":
		if t.value == "check" {
			g.occasion = filter(*e)
		}
		g.moment, g.subject, *f = t.value, cmp.Or(f.who, g.subject), frame{}
	case isModifier(t.key):
		f.spent = spent{who: true, when: f.when != "", until: f.until != "", only: true}
		if e.of == "reaction" && !among(t.key, "dice critical score") && (t.key != "guard" || !g.about.Typed) {
			e.of = "combo"
		}
	case isOutcome(t.key):
		f.spent.when = f.when != ""
	default:
		f.who, f.spent.only = "", true
	}
}
