package sheettext

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/schema"
)

// An arm is a weapon whose prose is being read.
type arm struct {
	line    line
	fields  *doc.Node
	prose   []string
	natural bool
}

func (a *arm) name() phrase { return newPhrase(textAt(a.fields, "name")) }

func (r *reader) addArm(name phrase) *arm {
	free := name.said
	for n := 2; slices.ContainsFunc(r.arms, func(a *arm) bool { return strings.EqualFold(a.name().plain, newPhrase(free).plain) }); n++ {
		free = name.said + " " + strconv.Itoa(n)
	}
	a := &arm{line: r.line, fields: doc.NewMap().Set("name", doc.Text(free))}
	r.arms = append(r.arms, a)
	return a
}

func isName(name phrase) bool {
	const longest = 24
	_, complaint := schema.ParseName(name.said)
	return name.plain != "" && len([]rune(name.said)) <= longest && complaint.IsZero()
}

var (
	weaponDamage = lazy.Regexp(`(` + quantity + `) *([LBA])(?:$|[^A-Za-z级])`)
	// rider marks damage that comes on top of a weapon's, or with time.
	rider = lazy.Regexp(`额外|每|命中|受到|承受|附加|提[升高]|增加|降低|减少|[改变]为|[若则当]|如果|目标|\+ *$`)
	// proviso marks a clause that makes the rest of its sentence hold only sometimes.
	proviso    = lazy.Regexp(`[若则每]|(?:^|[^相])当|如果|花费|消耗|动作|(?:^|[^中同])时`)
	beforeName = lazy.Regexp(`^(?:其中|其|它们?的|拥有|具有|手持|使用|[、和与及 ])+`)
	afterName  = lazy.Regexp(`(?:都?视为|一[把个柄]|可?造成|武器伤害|伤害|[的为是:( ])+$`)
	nameAfter  = lazy.Regexp(`^的? *([^ 、和与及()【\d]+)`)
	notAName   = lazy.Regexp(`伤害$|^(?:近战|远程|肉搏|白刃)*武器$|^(?:破甲|破魔|高速|射程)`)
	naturalArm = lazy.Regexp(`天生武器`)
	armWords   = lazy.Regexp(`命中[后时]?|目标|受到|造成|附带|伤害|可以|视为|天生武器|人造|远程|近战|白刃|枪械|武器`)
)

// readWeapons reads the weapons of a paragraph, and reports false if it has none. Natural is set under 天生武器.
func (r *reader) readWeapons(text phrase, natural bool) bool {
	label, body := text.label()
	first := len(r.arms)
	var before []phrase // the clauses before the first weapon
	for _, sentence := range body.split(";。") {
		provided := false
		for _, clause := range r.weaponClauses(sentence) {
			name, damage, rest := cutWeapon(clause)
			if last := len(before) - 1; damage != nil && name.plain == "" && last >= 0 && len(r.arms) == first && bareLabel().MatchString(before[last].plain) {
				name, clause, before = before[last], newPhrase(before[last].said+"，"+clause.said), before[:last]
			}
			if m := rest.find(nameAfter()); name.plain == "" && m != nil && !notAName().MatchString(m[1].plain) &&
				(len(r.arms) > first || label.plain == "" || strings.HasSuffix(label.plain, "武器")) {
				name, rest = m[1].phrase, rest.after(m[0])
			}
			if name.plain == "" && len(r.arms) == first {
				name = label
			}
			switch {
			case damage != nil && !provided && isName(name) && len(r.arms) < mostWeapons:
				a := r.addArm(name)
				a.natural, a.prose = natural || naturalArm().MatchString(label.plain+clause.plain), []string{clause.said}
				a.fields.Set("damage", doc.Text(wholeNumber(damage[1].plain))).Set("grade", doc.Text(grades.key(damage[2].plain)))
				provided = r.describe(r.arms[first:], rest, false)
			case len(r.arms) == first:
				before, provided = append(before, clause), provided || proviso().MatchString(clause.plain)
			default:
				a := r.arms[len(r.arms)-1]
				a.prose = append(a.prose, clause.said)
				provided = r.describe(r.arms[first:], clause, provided)
			}
		}
	}
	if len(r.arms) > first {
		for _, clause := range before {
			r.later(clause, aTrait)
		}
	}
	return len(r.arms) > first
}

// weaponClauses cuts a sentence so that no clause has two weapons.
func (r *reader) weaponClauses(sentence phrase) (clauses []phrase) {
	for _, clause := range r.clauses(sentence, ofWeapons()) {
		if len(clause.findAll(weaponDamage())) > 1 {
			clauses = append(clauses, clause.split(" 、和与及")...)
		} else {
			clauses = append(clauses, clause)
		}
	}
	return clauses
}

// cutWeapon finds a weapon's damage in a clause, with the name before it and the text after it. The damage is nil if there is none.
func cutWeapon(clause phrase) (name phrase, damage []match, rest phrase) {
	m := clause.find(weaponDamage())
	if m == nil || wholeNumber(m[1].plain) == "" || rider().MatchString(clause.before(m[0]).plain) {
		return phrase{}, nil, phrase{}
	}
	name = clause.before(m[0])
	if lead := name.find(beforeName()); lead != nil {
		name = name.after(lead[0])
	}
	if tail := name.find(afterName()); tail != nil {
		name = name.before(tail[0])
	}
	return name, m, clause.after(m[2])
}

// describe adds what a clause says to the last of some weapons, and reports whether the sentence is now under a proviso.
func (r *reader) describe(arms []*arm, clause phrase, provided bool) bool {
	a, hits := arms[len(arms)-1], r.scan(clause, ofWeapons())
	rest := armWords().ReplaceAllString(strings.ReplaceAll(besides(clause, hits), a.name().plain, ""), "")
	provided = provided || proviso().MatchString(rest)
	whole := rest == "" && !provided
	for _, h := range hits {
		if provided || h.partly {
			whole = false
			break
		}
		for path, value := range leaves(h.fields[0]) {
			whole = (put(a.fields, path, value) || strings.HasSuffix(path, "[]") || textAt(a.fields, path) == value.Text) && whole
			if path == "attribute" { // it is said once, for all the weapons of a line
				for _, other := range arms {
					put(other.fields, path, value)
				}
			}
		}
	}
	if !whole {
		r.keepOfWeapon(a, clause)
	}
	return provided
}

// keepOfWeapon keeps a clause under its weapon's name, together with the last one if that was the weapon's too.
func (r *reader) keepOfWeapon(a *arm, clause phrase) {
	if last := len(r.texts) - 1; last >= 0 && r.texts[last].line == r.line.number && strings.HasPrefix(r.texts[last].text, a.name().said+"：") {
		r.texts[last].text += "，" + clause.said
		r.texts[last].weighs = r.texts[last].weighs || weighty().MatchString(clause.plain)
	} else {
		r.keep(named(a.name(), clause))
	}
}

// A weaponKind is what follows from a weapon's name or text. The books do not print a shot's velocity.
type weaponKind struct {
	words    string
	ranged   bool // the words say this only of a weapon that has a range
	skill    string
	velocity int
}

var weaponKinds = []weaponKind{
	{"弩", false, "archery", 2},
	{"弓", false, "archery", 0},
	{"投掷|飞刀|标枪|手雷|手榴弹", true, "athletics", 0},
	{"手枪|步枪|机枪|冲锋枪|[霰散]弹|狙击|左轮|猎枪", false, "firearms", firearmVelocity},
	{"[刀剑斧锤棍棒鞭矛]", false, "weaponry", 0},
	{"[爪拳蹄喙尾]|牙齿|獠牙|触手", false, "brawl", 0},
	{"", true, "firearms", firearmVelocity},
	{"", false, "weaponry", 0},
}

const (
	firearmVelocity = 5
	energyVelocity  = 8
)

func (a *arm) kind() weaponKind {
	if a.natural {
		return weaponKind{skill: "brawl"}
	}
	name, text := a.name().plain, newPhrase(strings.Join(a.prose, "")).plain
	ranged := a.fields.Get("range") != nil && !strings.Contains(text, "触及")
	if ranged && strings.Contains(text, "投掷") {
		name += "投掷"
	}
	return weaponKinds[slices.IndexFunc(weaponKinds, func(k weaponKind) bool {
		return compiled(k.words).MatchString(name) && (ranged || !k.ranged)
	})]
}

// finishWeapons fills in what follows from each weapon's kind, and records it.
func (r *reader) finishWeapons() {
	for _, a := range r.arms {
		w, kind := a.fields, a.kind()
		put(w, "skill", doc.Text(kind.skill))
		switch skill := textAt(w, "skill"); {
		case skill == "firearms" && w.Get("energy") != nil:
			put(w, "velocity", doc.Int(energyVelocity))
		case skill == "firearms":
			put(w, "velocity", doc.Int(firearmVelocity))
		case skill == kind.skill && kind.velocity > 0:
			put(w, "velocity", doc.Int(kind.velocity))
		case (skill == "brawl" || skill == "weaponry") && w.Get("velocity") != nil:
			w.Set("point_blank", doc.Text("true"))
		}
		if w.Get("pool") == nil {
			w.Set("specialty", doc.Text(r.specialtyOf(a)))
		}
		r.line = a.line
		r.find(newPhrase(strings.Join(a.prose, "，")), doc.NewMap().Set("weapons", doc.NewList(w)))
	}
}

// bodyParts link a natural weapon to its specialty. The key is the usual one, which the creature may lack (12.4).
var bodyParts = terms{{"[爪抓]", "爪击"}, {"[牙咬]", "噬咬"}, {"拳", ""}, {"[蹄踢]", ""}, {"尾", ""}}

func (r *reader) specialtyOf(a *arm) string {
	skill, name := textAt(a.fields, "skill"), a.name().plain
	var part term
	if i := slices.IndexFunc(bodyParts, func(t term) bool { return compiled(t.words).MatchString(name) }); i >= 0 && skill == "brawl" {
		part = bodyParts[i]
	}
	// The clause with the damage may say what kind of weapon it is.
	called := name + newPhrase(a.prose[0]).plain
	if a.fields.Get("energy") != nil {
		called += "能量武器"
	}
	for _, listed := range nodeAt(r.found, "specialties."+skill).Items {
		plain := newPhrase(listed.Text).plain
		if listed.Text == everySpecialty {
			return ""
		}
		if strings.Contains(called, plain) || part.words != "" && compiled(part.words).MatchString(plain) {
			return listed.Text
		}
	}
	if r.found.Get("specialties") == nil {
		return ""
	}
	return part.key
}
