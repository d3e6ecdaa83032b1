package sheettext

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// An arm is a weapon whose prose is being read.
type arm struct {
	line    line
	fields  *doc.Node
	prose   []string
	natural bool
}

func (a *arm) name() phrase { return newPhrase(a.fields.TextAt("name")) }

// freeName numbers a name that a weapon has already.
func (r *reader) freeName(name phrase) string {
	free := name.said
	for n := 2; slices.ContainsFunc(r.arms, func(a *arm) bool { return strings.EqualFold(a.name().plain, newPhrase(free).plain) }); n++ {
		free = name.said + " " + strconv.Itoa(n)
	}
	return free
}

func (r *reader) addArm(name phrase) *arm {
	a := &arm{line: r.line, fields: doc.NewMap().Set("name", doc.Text(r.freeName(name)))}
	r.arms = append(r.arms, a)
	return a
}

func isName(name phrase) bool {
	const longest = 24
	_, complaint := schema.ParseName(name.said)
	return name.plain != "" && len([]rune(name.said)) <= longest && complaint.IsZero()
}

var (
	weaponDamage = lazy.Regexp(`(` + quantity + `) *点?([LBA]|(?:严重|冲击|恶性)(?:武器)?伤害)(?:$|[^A-Za-z级])`)
	// ofAnArea marks damage that is dealt to an area, and so is no weapon's.
	ofAnArea = lazy.Regexp(`半径|直径|[锥扇线球][形状型]|范围(?:\p{Han}{2}){0,2}伤害|范围内的?所有`)
	// rider marks damage that comes on top of a weapon's, or with time.
	rider = lazy.Regexp(`额外|每|命中|受到|承受|附加|提[升高]|增加|降低|减少|[改变]为|[若则当]|如果|目标|\+ *$`)
	// proviso marks a clause that makes the rest of its sentence hold only sometimes.
	proviso    = lazy.Regexp(`[若则每]|(?:^|[^相])当|如果|花费|消耗|动作|(?:^|[^中同])时`)
	beforeName = lazy.Regexp(`^(?:其中|其|它们?的|拥有|具有|手持|使用|[、和与及 ])+`)
	afterName  = lazy.Regexp(`(?:\p{Han}*视为拥有|可以?作为|都?视为|一[把个柄]|可?造成|武器伤害|伤害|[的为是:( ])+$`)
	nameAfter  = lazy.Regexp(`^的? *([^ 、和与及()【\d]+)`)
	notAName   = lazy.Regexp(`伤害$|^(?:近战|远程|肉搏|白刃)*武器$|^(?:破甲|破魔|高速|射程)`)
	armName    = lazy.Regexp(`^\p{Han}{0,3}[刀剑斧锤棍棒鞭矛枪弓弩]$`)
	naturalArm = lazy.Regexp(`天生武器`)
	armWords   = lazy.Regexp(`使?用攻击时|命中[后时]?|目标|受到|造成|附带|伤害|可以|视为|天生武器|人造|远程|近战|白刃|枪械|武器`)
)

// readWeapons reads the weapons of a paragraph, and reports false if it has none. Natural is set under 天生武器.
func (r *reader) readWeapons(text phrase, natural bool) bool {
	label, body := text.label()
	first := len(r.arms)
	var before []phrase // the clauses before the first weapon
	area := false
	for _, sentence := range body.split(";。") {
		provided, concluded := false, false
		for _, clause := range r.weaponClauses(sentence) {
			area = area || ofAnArea().MatchString(clause.plain)
			// Keywords that follow a whole "if, then" are the weapon's own again.
			provided = provided && (!concluded || !strings.HasPrefix(clause.plain, "拥有【"))
			concluded = strings.HasPrefix(clause.plain, "则")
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
			case damage != nil && !provided && !area && isName(name) && len(r.arms) < mostWeapons:
				a := r.addArm(name)
				a.natural, a.prose = natural || naturalArm().MatchString(label.plain+clause.plain), []string{clause.said}
				a.fields.Set("damage", doc.Text(wholeNumber(damage[1].plain))).Set("grade", doc.Text(grades.keysIn(damage[2].plain)[0]))
				provided = r.describe(r.arms[first:], rest, false)
			case len(r.arms) == first:
				before, provided = append(before, clause), provided || proviso().MatchString(clause.plain)
			default:
				a := r.arms[len(r.arms)-1]
				a.prose = append(a.prose, clause.said)
				if strings.HasSuffix(a.name().plain, "武器") && armName().MatchString(clause.plain) {
					a.fields.Get("name").Text = r.freeName(clause)
					continue
				}
				provided = r.describe(r.arms[first:], clause, provided)
			}
		}
	}
	if len(r.arms) > first {
		for _, clause := range before {
			r.readLater(clause, aTrait)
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
			whole = (put(a.fields, path, value) || strings.HasSuffix(path, "[]") || nodeAt(a.fields, path).Text == value.Text) && whole
			if path == "attribute" { // it is said once, for all the weapons of a line
				for _, other := range arms {
					put(other.fields, path, value)
				}
			}
		}
	}
	// After "claws 3L, fangs 4L", the keywords may be meant for both.
	if before := arms[max(len(arms)-2, 0)]; before != a && len(before.prose) == 1 && len(a.prose) > 1 && strings.HasPrefix(clause.plain, "【") {
		r.keepOfWeapon(before, clause)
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
	words     string
	ranged    bool // the words say this only of a weapon that has a range
	ifTrained bool // where the words say nothing, the creature's skills do
	skill     string
	velocity  int
}

var weaponKinds = []weaponKind{
	{words: "弩", skill: "archery", velocity: 2},
	{words: "弓", skill: "archery"},
	{words: "投掷|飞刀|标枪|手雷|手榴弹", ranged: true, skill: "athletics"},
	{words: "手枪|步枪|机枪|冲锋枪|[霰散]弹|狙击|左轮|猎枪", skill: "firearms"},
	{words: "[刀剑斧锤棍棒鞭矛]", skill: "weaponry"},
	{words: "[爪拳蹄喙尾]|牙齿|獠牙|触手", skill: "brawl"},
	{ranged: true, ifTrained: true, skill: "firearms"},
	{ranged: true, ifTrained: true, skill: "archery"},
	{ranged: true, skill: "firearms"},
	{ifTrained: true, skill: "weaponry"},
	{ifTrained: true, skill: "brawl"},
	{skill: "weaponry"},
}

const (
	firearmVelocity = 5
	energyVelocity  = 8
)

func (r *reader) kindOf(a *arm) weaponKind {
	if a.natural {
		return weaponKind{skill: "brawl"}
	}
	name, text := a.name().plain, newPhrase(strings.Join(a.prose, "")).plain
	ranged := a.fields.Get("range") != nil && !strings.Contains(text, "触及")
	if ranged && strings.Contains(text, "投掷") {
		name += "投掷"
	}
	return weaponKinds[slices.IndexFunc(weaponKinds, func(k weaponKind) bool {
		if k.ifTrained {
			isGear := k.skill == "brawl" && a.fields.Get("size") != nil // only gear has a size of its own
			return ranged == k.ranged && r.number("skills."+k.skill) > 0 && !isGear
		}
		return compiled(k.words).MatchString(name) && (ranged || !k.ranged)
	})]
}

// finishWeapons fills in what follows from each weapon's kind, and records it.
func (r *reader) finishWeapons() {
	for _, a := range r.arms {
		w, kind := a.fields, r.kindOf(a)
		put(w, "skill", doc.Text(kind.skill))
		switch skill := w.TextAt("skill"); {
		case skill == "firearms" && w.Get("energy") != nil:
			put(w, "velocity", doc.Int(energyVelocity))
		case skill == "firearms":
			put(w, "velocity", doc.Int(firearmVelocity))
		case skill == kind.skill && kind.velocity > 0:
			put(w, "velocity", doc.Int(kind.velocity))
		case (skill == "brawl" || skill == "weaponry") && w.Get("velocity") != nil:
			w.Set("point_blank", doc.Text("true"))
		}
		r.line = a.line
		if w.Get("pool") == nil {
			w.Set("specialty", doc.Text(r.specialtyOf(a)))
			r.checkTraining(a)
		}
		if w.Get("size") == nil && (w.Get("bolt") != nil || w.Get("mighty") != nil) {
			r.note("bestiary.no_weapon_size", view.Text(r.Name), view.Text(a.name().said))
		}
		r.addFinding(newPhrase(strings.Join(a.prose, "，")), doc.NewMap().Set("weapons", doc.NewList(w)))
	}
}

// checkTraining tells the GM of a weapon that the creature's skills do not seem to be made for, since the entry may
// mean another skill, or call the specialty by another name.
func (r *reader) checkTraining(a *arm) {
	skill := a.fields.TextAt("skill")
	isItsOwn := func(listed *doc.Node) bool {
		return listed.Text == everySpecialty || listed.Text == a.fields.TextAt("specialty")
	}
	args := []view.Message{view.Text(r.Name), view.Text(a.name().said), view.Term("value", skill)}
	switch listed := nodeAt(r.found, "specialties."+skill).Items; {
	case r.number("skills."+skill) == 0:
		r.note("bestiary.untrained", args...)
	case slices.ContainsFunc(listed, isItsOwn):
	case a.fields.TextAt("specialty") != "":
		r.note("bestiary.halved", args...)
	case listed != nil:
		r.note("bestiary.no_specialty", args...)
	}
}

// amendments returns a bonus to weapons if it fits any, and a copy for each weapon that has the bonus's name only in
// its description, as 霜刃：4L长剑 has 剑.
func (r *reader) amendments(bonus *doc.Node) (fitting []*doc.Node) {
	if slices.ContainsFunc(r.arms, func(a *arm) bool { return prose.Amends(bonus, a.fields) }) {
		fitting = append(fitting, bonus)
	}
	for _, a := range r.arms {
		if name := bonus.TextAt("name"); name == "" || a.prose == nil || prose.Amends(bonus, a.fields) || !strings.Contains(newPhrase(a.prose[0]).plain, name) {
			continue
		}
		own := doc.NewMap().Set("name", doc.Text(a.name().said))
		for path, value := range leaves(bonus) {
			put(own, path, doc.Text(value.Text))
		}
		fitting = append(fitting, own)
	}
	return fitting
}

// giveBareHands arms a creature that has no weapon, if a bonus would otherwise be lost on its blows.
func (r *reader) giveBareHands(bonus *doc.Node) {
	hands := newPhrase("徒手")
	fields := doc.NewMap().Set("name", doc.Text(hands.said)).Set("skill", doc.Text("brawl"))
	if r.arms == nil && prose.Amends(bonus, fields) {
		r.arms = []*arm{{fields: fields}}
		r.addFinding(r.line.phrase, doc.NewMap().Set("weapons", doc.NewList(fields)))
	}
}

// bodyParts link a natural weapon to its specialty. The key is the usual one, which the creature may lack (12.4).
var bodyParts = terms{{"[爪抓]", "爪击"}, {"[牙咬]", "噬咬"}, {"拳", ""}, {"[蹄踢踏]", ""}, {"尾", ""}, {"[角顶撞]", ""}, {"[喙啄]", ""}, {"触", ""}}

func (r *reader) specialtyOf(a *arm) string {
	skill, name := a.fields.TextAt("skill"), a.name().plain
	var part term
	if i := slices.IndexFunc(bodyParts, func(t term) bool { return compiled(t.words).MatchString(name) }); i >= 0 && skill == "brawl" {
		part = bodyParts[i]
	}
	// The clause with the damage may say what kind of weapon it is.
	called := name + newPhrase(a.prose[0]).plain
	if a.fields.Get("energy") != nil {
		called += "能量武器"
	}
	if skill == "brawl" {
		called += "肉搏"
	}
	if strings.Contains(called, "矛") {
		called += "长枪"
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
