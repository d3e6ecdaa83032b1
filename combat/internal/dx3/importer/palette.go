package importer

import (
	"slices"
	"strings"
	"unicode"

	"engage/combat/internal/lazy"

	"golang.org/x/text/unicode/norm"

	"engage/combat/internal/words"
)

const (
	maxExpansions = 8
	maxComboRows  = 10
)

// buffs are the variables for what the tracker adds by itself.
var buffs = []string{
	"db", "cb", "ab", "atkb", "侵蝕率ダイスボーナス", "侵蝕db", "侵蝕ダイス修正", "侵蝕骰數修正",
	"ダイス修正", "c値修正", "達成値修正", "攻撃力修正", "ダイス", "達成値", "クリティカル値減少",
}

var (
	variable     = lazy.Regexp(`\{[^{}]*\}`)
	comboHeading = lazy.Regexp(`^(?:【(.+?)】[：:](.*)|#+ *■コンボ[：:] *(.+))$`)
	costLine     = lazy.Regexp(`^[:@]侵[蝕食][率値]?\+(\S*)`)
	checkRoll    = lazy.Regexp(`(?i)^s?([\d(){}+\-*/].*?)dx([^<>=]*)`)
	damageRoll   = lazy.Regexp(`(?i)^s?(?:[\d({].*?)?d(?:10)?([+-].*)?$`)
	bandLine     = lazy.Regexp(`^▼\s*(.*?)[\s-]*$`)
	labelFirst   = lazy.Regexp(`(?i)^([【〈].*判定|ダメージ|[傷伤]害|damage)\s+(\S*d[x1]\S*)$`)
	// One converter describes a combo in a line of its own, and then labels its check.
	description    = lazy.Regexp(`^《(.+?)》.*射程\[(.*?)\]`)
	describedCheck = lazy.Regexp(`^《(.+?)》\s*侵蝕:(\S*)\s*攻撃力:(\S*)\s*効果:(.*)`)
	bracketed      = lazy.Regexp(`[〈<{](.+?)[〉>}]`)
)

// A palette is a token's list of chat commands, from which combos are recovered.
type palette struct {
	*draft
	lines     []string
	defined   []string // the names of the variables that its own lines set
	variables map[string]string
	expanded  map[string]string
	ranges    map[string]string // of described combos, by name
	combos    []*combo
	named     *combo   // the block that is open
	loose     []*combo // the checks of this paragraph that belong to no block
	costs     []string // of this paragraph
	condition string   // under which the open block's next check is rolled
}

func newPalette(d *draft, t token) *palette {
	p := &palette{draft: d, variables: map[string]string{}, expanded: map[string]string{}, ranges: map[string]string{}}
	for _, g := range slices.Backward(t.gauges) {
		p.variables[words.Key(g.label)] = norm.NFKC.String(g.value)
	}
	for line := range strings.SplitSeq(strings.ReplaceAll(t.palette, `\n`, "\n"), "\n") { // one server writes a line break as a backslash and an n
		if name, value, ok := strings.Cut(norm.NFKC.String(strings.TrimSpace(line)), "="); ok && strings.HasPrefix(name, "//") {
			p.variables[words.Key(name[2:])] = strings.TrimSpace(value)
			p.defined = append(p.defined, name[2:])
		}
		p.lines = append(p.lines, words.Clean(shorten(line, maxNote)))
	}
	return p
}

func (p *palette) read() {
	for _, line := range p.lines {
		if len(p.combos) <= maxRows {
			p.readLine(line)
		}
	}
	p.endParagraph()
	for _, c := range limitRows(p.draft, p.combos) {
		p.addCombo(*c)
	}
}

// splitCommand parts a line into its command and its label. Some sheets write the label first.
func splitCommand(line string) (command, label string) {
	at := strings.IndexFunc(line, unicode.IsSpace)
	if at < 0 {
		return norm.NFKC.String(line), ""
	}
	if m := labelFirst().FindStringSubmatch(norm.NFKC.String(line)); m != nil {
		return m[2], plainText(m[1])
	}
	return norm.NFKC.String(line[:at]), plainText(line[at:])
}

func (p *palette) readLine(line string) {
	if m := comboHeading().FindStringSubmatch(line); m != nil {
		if c := p.named; c != nil && c.note == "" && c.timing == "" && c.rows == nil && p.costs == nil {
			p.combos = p.combos[:len(p.combos)-1] // it was only the heading of this block
		}
		p.endParagraph()
		p.named = &combo{usage: usage{name: plainText(m[1] + m[3]), note: plainText(m[2])}, members: readMembers(plainText(m[2]))}
		p.combos = append(p.combos, p.named)
		return
	}
	command, label := splitCommand(line)
	switch {
	case line == "" || strings.HasPrefix(line, "#"):
		p.endParagraph()
	case strings.HasPrefix(command, "//"):
	case p.named != nil && bandLine().MatchString(line):
		p.condition = bandLine().FindStringSubmatch(line)[1]
	case costLine().MatchString(command):
		p.costs = append(p.costs, p.expand(costLine().FindStringSubmatch(command)[1], 0))
	case checkRoll().MatchString(command):
		p.readCheck(command, label)
	case damageRoll().MatchString(command) && containsAny(words.Fold(label), "ダメージ", "傷害", "damage"):
		p.readDamage(command, line)
	case p.named != nil && p.named.timing == "" && strings.Contains(line, " / "):
		p.readUsage(strings.Split(plainText(line), "/"))
	case p.named != nil:
		p.named.note = shorten(strings.TrimSpace(p.named.note+" "+plainText(line)), maxNote)
	case description().MatchString(line):
		m := description().FindStringSubmatch(line)
		p.ranges[m[1]] = m[2]
	case strings.Contains(strings.ToLower(command), "dx"):
		p.unreadable("palette", line)
	}
}

// endParagraph assigns the paragraph's cost to the open block, or to its check if there is exactly one of
// each.
func (p *palette) endParagraph() {
	switch {
	case p.named != nil:
		p.named.cost = strings.Join(p.costs, "+")
	case len(p.loose) == 1 && len(p.costs) == 1:
		p.loose[0].cost = p.costs[0]
	}
	p.named, p.loose, p.costs, p.condition = nil, nil, nil, ""
}

// expand fills in variables. One that is unknown or circular stays as text, and is reported later as
// unreadable.
func (p *palette) expand(s string, depth int) string {
	return variable().ReplaceAllStringFunc(s, func(reference string) string {
		name := words.Key(reference[1 : len(reference)-1])
		if slices.Contains(buffs, name) || isErosionBonus(name) {
			return ""
		}
		if value, done := p.expanded[name]; done {
			return value
		}
		p.expanded[name] = reference // stops a variable that refers to itself
		if value, ok := p.variables[name]; ok && depth < maxExpansions {
			value = p.expand(shorten(value, maxFormula), depth+1)
			if len(value) <= maxFormula {
				p.expanded[name] = value
			}
		}
		return p.expanded[name]
	})
}

// readUsage reads timing / skill / difficulty / target / range, by their meaning if some are missing.
func (p *palette) readUsage(parts []string) {
	c := p.named
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	if len(parts) == 5 {
		c.timing, c.skill, c.difficulty, c.target, c.reach = parts[0], parts[1], parts[2], parts[3], parts[4]
		return
	}
	for _, part := range parts {
		_, isTiming := readTimings(part)
		_, isSkill := readSkill(part)
		_, isTarget := readTarget(part)
		switch _, isRange := readRange(part); {
		case isTiming:
			c.timing += "/" + part
		case means(part, "automatic"):
			c.difficulty = part
		case isSkill:
			c.skill = part
		case isTarget:
			c.target = part
		case isRange:
			c.reach = part
		default:
			c.note += " " + part
		}
	}
}

func (p *palette) checkRow(command string) (r comboRow) {
	if m := checkRoll().FindStringSubmatch(p.expand(command, 0)); m != nil {
		r.dice, r.critical, r.bonus = m[1], m[2][:operandLength(m[2])], m[2][operandLength(m[2]):]
	} else {
		r.dice = command
	}
	if before, after, ok := strings.Cut(r.bonus, "@"); ok {
		r.critical, r.bonus = after[:operandLength(after)], before+after[operandLength(after):]
	}
	return r
}

func (p *palette) readCheck(command, label string) {
	r := p.checkRow(command)
	if p.named != nil {
		r.condition = firstOf(p.condition, label)
		if strings.HasPrefix(label, "判定") { // 判定／condition／name
			r.condition, _, _ = strings.Cut(strings.TrimPrefix(label[len("判定"):], "／"), "／")
		}
		if len(p.named.rows) < maxComboRows {
			p.named.rows = append(p.named.rows, r)
		} else {
			p.unapplied("palette", command+" "+label)
		}
		return
	}
	if skills, whole := p.readSkills(strings.TrimSuffix(label, "判定")); whole && len(skills) == 1 {
		return // an ordinary check, which the tracker works out
	}
	c := &combo{usage: usage{name: firstOf(label, command), timing: "major"}, rows: []comboRow{r}}
	for _, m := range bracketed().FindAllStringSubmatch(command+label, -1) {
		if _, ok := readSkill(m[1]); ok {
			c.skill = m[1] // the last one is taken, because a stat is written before its skill
		}
	}
	if m := describedCheck().FindStringSubmatch(label); m != nil {
		c.name, c.cost, c.rows[0].attack, c.note, c.reach = m[1], m[2], m[3], m[4], p.ranges[m[1]]
	}
	if means(c.skill, "dodge") {
		c.timing = "reaction"
	}
	p.combos, p.loose = append(p.combos, c), append(p.loose, c)
}

// readDamage reads a damage roll, and gives its attack power to the check on the line above.
func (p *palette) readDamage(command, line string) {
	attack := firstOf(strings.Trim(p.expand(damageRoll().FindStringSubmatch(command)[1], 0), "+"), "0")
	c := p.named
	if len(p.loose) > 0 {
		c = p.loose[len(p.loose)-1]
	}
	switch {
	case c != nil && len(c.rows) > 0 && c.rows[len(c.rows)-1].attack == "":
		c.rows[len(c.rows)-1].attack = attack
	case nonZero(attack) != "":
		p.unapplied("palette", line)
	}
}
