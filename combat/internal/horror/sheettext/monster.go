package sheettext

import (
	"slices"
	"strings"
	"unicode/utf8"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
	"engage/combat/view"
)

// A part is a section of a bestiary's entry or of a module's NPC.
type part uint8

const (
	inHead part = iota
	inAttacks
	inNaturalAttacks
	inDefences
	inTraits
	inVariant // what follows the traits, and is about something else
)

var parts = terms{{"攻击(?:能力|方式)?", "attacks"}, {"防御(?:能力)?", "defences"}, {"特性|特殊能力", "traits"}, {"能力", "abilities"}}

// A monster is a bestiary's entry or a module's NPC that is being read.
type monster struct {
	*reader
	at           part
	printed      []line // the lines with a printed total, which are read once the weapons are known
	abilities    []passage
	afterHeading bool // the last line was a name alone, among the traits
}

func (r *reader) readMonster(lines []line) {
	m := monster{reader: r}
	if attributesIn(lines[0].phrase) > 0 || overAttributes().MatchString(lines[0].plain) {
		r.fault("bestiary.no_name")
		return
	}
	m.readName(lines[0].phrase)
	if len(lines) == 1 {
		r.fault("bestiary.cut_off", view.Text(r.Name))
		return
	}
	for _, r.line = range lines[1:] {
		if utf8.RuneCountInString(r.line.plain) > longestLine {
			r.fault("bestiary.long_line", view.Number(longestLine))
		} else if !m.readLine(r.line) {
			break
		}
	}
	for _, r.line = range m.printed {
		m.readTotal(r.line.label())
	}
	m.listAbilities()
	r.finishWeapons()
	r.readPassages()
	m.readWill()
	r.line = lines[0]
	if missing := r.missingAttributes(); missing != nil && r.Faults == nil {
		r.fault("bestiary.no_attribute", view.Text(r.Name), view.List(missing...))
	}
	if r.found.Get("health") == nil && m.printed == nil {
		r.note("bestiary.no_health", view.Text(r.Name))
	}
}

var sourceWork = lazy.Regexp(`,.*|出自 *《.*| +出自.*`)

func (m *monster) readName(l phrase) {
	if found := l.find(rankedName()); found != nil {
		l = found[1].phrase
		m.keepQuietly(strings.TrimSpace(found[2].said + " " + found[3].said))
	} else if found := l.find(cardName()); found != nil {
		l = found[1].phrase
	} else if found := l.find(sourceWork()); found != nil && found[0].from > 0 {
		l = l.before(found[0])
		m.keepQuietly(strings.TrimLeft(found[0].said, ",， "))
	}
	m.setName(l.slice(0, len(strings.TrimSuffix(l.plain, ":"))))
}

var (
	energyPool = lazy.Regexp(`^(?:(\p{Han}{1,6})池|(\p{Han}{1,5}[力能气元量值点])) *: *(` + quantity + `)点?。?$`)
	// nextTrait matches the name of a trait that has run into the paragraph before it.
	nextTrait = lazy.Regexp(`(?:。 *|[\p{Han})] +)(\p{Han}{2,8}:)`)
	featName  = lazy.Regexp(`[^ ,、;。(\d]+ *(?:\d+|\(\d\))?(?:\([^)]*\))?`)
	// variant matches the start of a vehicle, or of another creature that is described by its differences.
	variant  = lazy.Regexp(`[作做]?为(?:蓝本|模[板版])|通用模[板版]|^(?:装备|载具|特性):$`)
	ofTraits = lazy.Regexp(`以下|如下|法术|能力`)
	headings = lazy.Regexp(`^(?:基本能力|基[本础]属性|属性|技能)[ :,]*$`)
)

// readLine reports false at a line that is no longer about the monster.
func (m *monster) readLine(l line) bool {
	label, body := l.label()
	if label.plain == "" && parts.key(l.plain) != "" {
		label, body = l.phrase, phrase{}
	}
	_, isRoll := rollLabelled(label)
	isRoll = isRoll && (skillNamed(label) == "" || strings.Contains(body.plain, "="))
	section := parts.key(label.plain)
	// A name that has labelled lines of its own is another creature's.
	startsVariant := variant().MatchString(l.plain) || m.afterHeading && label.plain != "" && body.plain != ""
	m.afterHeading = m.at == inTraits && label.plain != "" && body.plain == "" && !ofTraits().MatchString(label.plain) &&
		m.scan(label, ofCreatures()) == nil
	switch {
	case m.at == inVariant, m.at == inTraits && m.abilities == nil && startsVariant:
		m.at = inVariant
		m.keep(l.phrase)
	case (isRoll || section == "attacks" || section == "defences") && startsSum().MatchString(body.plain):
		if len(m.printed) < mostWeapons {
			m.printed = append(m.printed, l)
		} else {
			m.keep(l.phrase)
		}
	case section != "":
		m.open(section, body)
	case m.printed != nil && label.plain != "" && body.plain == "" && figures.key(label.plain) == "":
		return false // a module goes on with some other heading
	case label.plain == "专长":
		for _, feat := range body.findAll(featName()) {
			if !feat[0].isBlank() {
				m.readLater(feat[0].phrase, aFeat)
			}
		}
	case label.plain == "装备" && m.at != inAttacks && m.at != inDefences:
		m.readGear(body)
	case label.plain == "习性", strings.HasPrefix(l.plain, "出自"):
		m.keepQuietly(l.said)
	case m.at == inHead:
		m.readHead(l)
	case m.printed != nil && m.readFigures(l.phrase):
	case figures.key(label.plain) != "" && m.found.Get(figures.key(label.plain)) == nil && isValue(body) && m.readFigures(l.phrase):
	default:
		m.readProse(l.phrase)
	}
	return true
}

// open starts a part. A trait may be called "attack" too, so the parts only go forward.
func (m *monster) open(section string, body phrase) {
	next := map[string]part{"attacks": inAttacks, "defences": inDefences, "traits": inTraits, "abilities": inTraits}[section]
	switch {
	case m.at == inTraits && next != inTraits && body.plain != "" && m.abilities == nil:
		m.readProse(m.line.phrase)
	case section == "abilities" && !strings.ContainsAny(body.plain, ":。"):
		m.at = next
		for _, name := range body.split("、, ") {
			m.abilities = append(m.abilities, passage{m.line, name, aFeat})
		}
	default:
		m.at = next
		m.readProse(body)
	}
}

// listAbilities reads those of a module's list of abilities that have no paragraph of their own.
func (m *monster) listAbilities() {
	for _, ability := range m.abilities {
		described := slices.ContainsFunc(m.passages, func(p passage) bool { return strings.HasPrefix(p.text.plain, ability.text.plain+":") }) ||
			slices.ContainsFunc(m.arms, func(a *arm) bool { return a.name().plain == ability.text.plain })
		if !described && !ability.text.isBlank() {
			m.passages = append(m.passages, ability)
		}
	}
}

func (m *monster) readHead(l line) {
	switch pool := l.find(energyPool()); {
	case headings().MatchString(l.plain):
	case attributesIn(l.phrase) > 0:
		m.readAttributes(l.phrase)
	case m.readFigures(l.phrase), m.readSkills(l):
	case pool != nil && m.scan(l.phrase, ofCreatures()) == nil && wholeNumber(pool[3].plain) != "" &&
		m.set("counters."+pool[1].said+pool[2].said, wholeNumber(pool[3].plain)):
	default:
		m.readLater(l.phrase, aList)
	}
}

var startsWithDamage = lazy.Regexp(`^(?:视为)?\d+ *[LBA](?:$|[^A-Za-z级])`)

func (m *monster) readProse(text phrase) {
	for _, paragraph := range paragraphs(text) {
		label, body := paragraph.label()
		if m.at == inNaturalAttacks && label.plain != "" && strings.HasSuffix(label.plain, "武器") {
			m.at = inAttacks
		}
		switch {
		case m.at == inAttacks && body.plain == "" && naturalArm().MatchString(label.plain):
			m.at = inNaturalAttacks
		case body.isBlank() && (label.plain == "" || m.at != inTraits):
		case m.at == inDefences:
			m.readLater(paragraph, aList)
		case m.at == inTraits && !startsWithDamage().MatchString(body.plain):
			m.line.continues = true
			m.readLater(paragraph, aTrait)
		case !m.readWeapons(paragraph, m.at == inNaturalAttacks && label.plain == ""):
			m.line.aboutAttacks = m.at != inTraits
			m.readLater(paragraph, aTrait)
		}
	}
}

func paragraphs(text phrase) (pieces []phrase) {
	for m := text.find(nextTrait()); m != nil; m = text.find(nextTrait()) {
		pieces, text = append(pieces, text.slice(0, m[1].from)), text.slice(m[1].from, len(text.plain))
	}
	return append(pieces, text)
}

func (m *monster) readGear(gear phrase) {
	for _, item := range gear.split("、,;。") {
		if !item.isBlank() && !m.readWeapons(item, false) {
			m.readLater(item, aList)
		}
	}
}

// readWill makes the will save roll a printed willpower, which the attributes may not make.
func (m *monster) readWill() {
	i := slices.IndexFunc(m.Findings, func(f prose.Finding) bool { return f.Fields.Get("willpower") != nil })
	if excess := m.number("willpower") - m.willpower(); i >= 0 && excess != 0 && m.number("resolve") > 0 && !slices.Contains(m.counted, "saves.will") {
		f := m.Findings[i]
		m.line.number = f.Line
		m.doubt("bestiary.other_will", view.Text(m.Name), view.Number(m.number("willpower")), view.Number(m.willpower()))
		f.Fields, f.Exact, f.Adds = doc.NewMap().Set("saves", doc.NewMap().Set("will", doc.Int(excess))), false, true
		m.Findings = append(m.Findings, f)
	}
}
