package dice

// Values are what the names in a [Formula] stand for.
type Values struct {
	Level                     int
	Body, Sense, Mind, Social int
	HP, MaxHP, Erosion        int
	Dealt, Prevented          int
	WeaponAttack              int
	Amount, Cured             int
}

// variables lists the names of each field of Values, the usual one first.
var variables = [...][]string{
	{"lv"}, {"body", "肉体", "肉體"}, {"sense", "感覚", "感覺", "感觉"}, {"mind", "精神"}, {"social", "社会", "社會"},
	{"hp"}, {"max_hp", "最大hp"}, {"erosion", "侵蝕率", "侵食率", "浸食率", "浸蝕率", "侵蚀率"}, {"dealt"}, {"prevented"}, {"weapon_attack"},
	{"x"}, {"cured"},
}

func (v *Values) at(i byte) int {
	return [len(variables)]int{
		v.Level, v.Body, v.Sense, v.Mind, v.Social, v.HP, v.MaxHP, v.Erosion, v.Dealt, v.Prevented, v.WeaponAttack, v.Amount, v.Cured,
	}[i]
}

// variable compiles a name, which may stand in the brackets that character sheets put round a stat.
// It reports whether one came next.
func (c *compiler) variable() bool {
	ahead := c.scanner
	bracketed := ahead.accept("【")
	for i, names := range variables {
		for _, name := range names {
			if after := ahead; after.accept(name) && (!bracketed || after.accept("】")) && !after.inName() {
				c.scanner, c.reads = after, c.reads|1<<i
				c.code = append(c.code, byte(opVariable), byte(i))
				return true
			}
		}
	}
	return false
}

// inName reports whether a letter comes next that cannot start dice, so that the name goes on.
func (s *scanner) inName() bool {
	r := s.peek()
	return r == '_' || r != 'd' && r >= 'a' && r <= 'z'
}
