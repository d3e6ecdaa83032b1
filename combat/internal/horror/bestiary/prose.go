package bestiary

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
)

const clauseEnds = ",;。"

var (
	ofWeapons  = sync.OnceValue(weaponNotations)
	ofDefences = sync.OnceValue(defenceNotations)
)

func (r *reader) readDefences(l phrase) {
	for i, clause := range l.split(clauseEnds) {
		fields := doc.NewMap()
		take := func(path string, value *doc.Node) bool {
			// A second figure for a field seldom simply replaces the first, so it is left to the GM.
			return put(r.found, path, value) && put(fields, path, value)
		}
		whole := readNotations(clause, ofDefences(), take)
		if label, prose := clause.label(); !whole && i == 0 && label.plain != "" {
			// Armor is listed under its name, which the stat block has no field for.
			whole = fields.Items != nil && (isNumber(prose) || readNotations(prose, ofDefences(), takeAny))
		}
		if fields.Items != nil {
			r.find(clause, fields)
		}
		if !whole {
			r.keep(clause)
		}
	}
}

func takeAny(string, *doc.Node) bool { return true }

func isNumber(p phrase) bool { return strings.Trim(p.plain, "0123456789/点") == "" }

var (
	attackModifier = lazy.Regexp(`^(?:所有)?攻击检定 *([-+]\d+) *(?:DP)? *\(?(?:体积调整)?\)?$`)
	weaponDamage   = lazy.Regexp(counted + ` *([LBA])(?:$|[^A-Za-z级])`)
	// rider marks damage that comes on top of a weapon's, or with time.
	rider      = lazy.Regexp(`额外|每轮|每回合|命中|受到|附加|\+ *$`)
	beforeName = lazy.Regexp(`^(?:其中|其|它们?的|拥有|具有|手持|使用|[、和与及 ])+`)
	afterName  = lazy.Regexp(`(?:都?视为|可?造成|武器伤害|伤害|[为是:( ])+$`)
	nameAfter  = lazy.Regexp(`^的? *([^ 、和与及()【\d]+)`)
	naturalArm = lazy.Regexp(`^天生武器`)
)

var grades = map[string]string{"L": "lethal", "B": "bashing", "A": "aggravated"}

// An arm is a weapon whose prose is being read.
type arm struct {
	fields  *doc.Node
	prose   []string
	natural bool
}

func (r *reader) readAttacks(l phrase) {
	label, prose := l.label()
	var arms []*arm
	for _, clause := range weaponClauses(prose) {
		if m := clause.find(attackModifier()); m != nil && arms == nil && label.plain == "" {
			// A number that is too large becomes the largest int, which the stat block then refuses.
			r.attackDice, _ = strconv.Atoi(m[1].plain)
			continue
		}
		rest := clause
		if a, after := newArm(label, clause, len(arms) == 0); a != nil {
			arms, rest = append(arms, a), after
		}
		if arms == nil {
			continue
		}
		a := arms[len(arms)-1]
		a.prose = append(a.prose, clause.said)
		if !readNotations(rest, ofWeapons(), func(path string, value *doc.Node) bool { return put(a.fields, path, value) }) {
			r.keep(newPhrase(a.fields.Get("name").Text + "：" + clause.said))
		}
	}
	r.keepUnarmed(l, arms)
	for _, a := range arms {
		r.addWeapon(a)
	}
}

// keepUnarmed puts a line into the note if some part of it is neither a weapon nor the modifier for every attack.
func (r *reader) keepUnarmed(l phrase, arms []*arm) {
	_, prose := l.label()
	for _, clause := range weaponClauses(prose) {
		if arms != nil && clause.said == arms[0].prose[0] {
			return
		}
		if clause.plain != "无" && !attackModifier().MatchString(clause.plain) {
			r.keep(l)
			return
		}
	}
}

// weaponClauses cuts prose so that no clause has two weapons.
func weaponClauses(prose phrase) (clauses []phrase) {
	for _, clause := range prose.split(clauseEnds) {
		if len(clause.findAll(weaponDamage())) > 1 {
			clauses = append(clauses, clause.split(" 、和与及")...)
		} else {
			clauses = append(clauses, clause)
		}
	}
	return clauses
}

// newArm starts a weapon if a clause gives one's damage, and returns what else the clause says. Its name
// stands before the damage, or after it, or is the label of the line.
func newArm(label, clause phrase, first bool) (*arm, phrase) {
	const longestName = 16
	m := clause.find(weaponDamage())
	if m == nil || wholeNumber(m[1].plain) == "" || rider().MatchString(clause.before(m[0]).plain) {
		return nil, clause
	}
	name, rest := clause.before(m[0]), clause.after(m[2])
	if lead := name.find(beforeName()); lead != nil {
		name = name.after(lead[0])
	}
	if tail := name.find(afterName()); tail != nil {
		name = name.before(tail[0])
	}
	natural := naturalArm().MatchString(label.plain) || strings.Contains(clause.plain, "天生武器")
	switch after := rest.find(nameAfter()); {
	case name.plain != "":
	case first && label.plain != "" && !naturalArm().MatchString(label.plain):
		name = label
	case after != nil && after[1].plain != "伤害":
		name, rest = after[1].phrase, rest.after(after[0])
	default:
		name = label
	}
	if name.plain == "" || len([]rune(name.said)) > longestName {
		return nil, clause
	}
	fields := doc.NewMap().Set("name", doc.Text(name.said)).Set("skill", doc.Text("weaponry"))
	fields.Set("damage", doc.Text(wholeNumber(m[1].plain))).Set("grade", doc.Text(grades[m[2].plain]))
	return &arm{fields: fields, natural: natural}, newPhrase(strings.Replace(rest.said, "天生武器", "", 1))
}

// An entry does not print a shot's velocity, so it is taken from the kind of weapon.
const (
	firearmVelocity  = 5
	crossbowVelocity = 2
	energyVelocity   = 8
)

// addWeapon fills in what follows from a weapon's kind.
func (r *reader) addWeapon(a *arm) {
	w, prose := a.fields, newPhrase(strings.Join(a.prose, "，"))
	name, ranged := newPhrase(w.Get("name").Text).plain, w.Get("range") != nil
	velocity := 0
	switch {
	case a.natural:
		w.Set("skill", doc.Text("brawl"))
	case ranged && strings.Contains(name, "弩"):
		w.Set("skill", doc.Text("archery"))
		velocity = crossbowVelocity
	case ranged && strings.Contains(name, "弓"):
		w.Set("skill", doc.Text("archery"))
	case ranged && strings.Contains(name+prose.plain, "投掷"):
		w.Set("skill", doc.Text("athletics"))
	case ranged && strings.Contains(prose.plain, "能量武器"):
		w.Set("skill", doc.Text("firearms"))
		velocity = energyVelocity
	case ranged:
		w.Set("skill", doc.Text("firearms"))
		velocity = firearmVelocity
	}
	if velocity > 0 {
		put(w, "velocity", doc.Int(velocity))
	}
	if !ranged && w.Get("velocity") != nil {
		w.Set("point_blank", doc.Text("true"))
	}
	if r.attackDice != 0 {
		w.Set("dice", doc.Int(r.attackDice))
	}
	w.Set("name", doc.Text(r.unusedWeaponName(w.Get("name").Text)))
	r.find(prose, doc.NewMap().Set("weapons", doc.NewList(w)))
}

func (r *reader) unusedWeaponName(name string) string {
	free := name
	for n := 2; slices.Contains(r.weapons, free); n++ {
		free = name + " " + strconv.Itoa(n)
	}
	r.weapons = append(r.weapons, free)
	return free
}
