package power

import (
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dx3"
)

// The stats and skills, in the order of a character sheet.
var (
	Stats  = []dx3.Stat{dx3.Body, dx3.Sense, dx3.Mind, dx3.Social}
	Skills = []dx3.Skill{
		dx3.Melee, dx3.Dodge, dx3.Ride, dx3.Ranged, dx3.Perception, dx3.Art,
		dx3.RC, dx3.Will, dx3.Knowledge, dx3.Negotiation, dx3.Procure, dx3.Info,
	}
	Checkable = append(slices.Clone(Skills), dx3.Skill(dx3.Body), dx3.Skill(dx3.Sense), dx3.Skill(dx3.Mind), dx3.Skill(dx3.Social))
)

// The statuses.
const (
	Pressure  core.StatusName = "pressure"
	Rigor     core.StatusName = "rigor"
	Taint     core.StatusName = "taint"
	Dazed     core.StatusName = "dazed"
	Berserk   core.StatusName = "berserk"
	Hatred    core.StatusName = "hatred"
	Flying    core.StatusName = "flying"
	Stealth   core.StatusName = "stealth"
	Riding    core.StatusName = "riding"
	Passenger core.StatusName = "passenger"
)

// StatusKinds describes the statuses of Double Cross.
var StatusKinds = []core.StatusKind{
	{Name: Dazed, Harmful: true, Fleeting: true},
	{Name: Pressure, Harmful: true},
	{Name: Rigor, Harmful: true},
	{Name: Berserk, Harmful: true},
	{Name: Taint, Harmful: true, Ranked: true},
	{Name: Hatred, Harmful: true, Aimed: true, Fleeting: true},
	{Name: Flying},
	{Name: Stealth},
	{Name: Riding, Verb: "mount"},
	{Name: Passenger, Verb: "board"},
}

// IsBad reports whether a status is one of the six bad ones (5.7).
func IsBad(s core.Status) bool {
	return !s.Marker && slices.ContainsFunc(StatusKinds, func(k core.StatusKind) bool { return k.Name == s.Name && k.Harmful })
}

// What a modifier can change.
const (
	ModDice        core.ModStat = "dice"
	ModDamageTaken core.ModStat = "damage_taken"
	ModScore       core.ModStat = "score"
	ModAttack      core.ModStat = "attack"
	ModArmor       core.ModStat = "armor"
	ModGuard       core.ModStat = "guard"
	ModInitiative  core.ModStat = "initiative"
	ModMove        core.ModStat = "move"
	ModMaxHP       core.ModStat = "max_hp"
	ModReduce      core.ModStat = "reduce"
	ModRegain      core.ModStat = "regain"
	ModLevel       core.ModStat = "level"

	// These modifiers change the reactions to their bearer's attacks.
	ModAgainstDice     core.ModStat = "against_dice"
	ModAgainstCritical core.ModStat = "against_critical"
	ModAgainstScore    core.ModStat = "against_score"
	ModAgainstGuard    core.ModStat = "against_guard"

	// ModSteady keeps its bearer's checks from losing dice.
	ModSteady core.ModStat = "steady"

	// These modifiers change no number. They hold the duration of an item that a power has made.
	ModMade      core.ModStat = "made"
	ModMadeHands core.ModStat = "made_hands"
)

// ModStats lists what a timed modifier can change.
var ModStats = []core.ModStat{
	ModDice, core.Critical, core.CriticalFloor, ModScore, ModAttack, ModArmor, ModGuard, ModInitiative, ModMove, ModMaxHP, ModReduce, ModRegain,
	ModLevel, ModAgainstDice, ModAgainstCritical, ModAgainstScore, ModAgainstGuard, ModDamageTaken,
}

// Fits reports whether a power that names wanted can be used with skill: the skill itself, its
// family, or its stat.
func Fits(wanted, skill dx3.Skill) bool {
	return SameSkill(wanted, skill) || wanted == skill.Family() || wanted == dx3.Skill(skill.Stat())
}

// SameSkill reports whether two skills are the same. A speciality keeps its letter case only for display.
func SameSkill(a, b dx3.Skill) bool { return strings.EqualFold(string(a), string(b)) }

// ActionWords lists the kinds of action, and the ways to take one, to which a modifier can be limited (8.4).
var ActionWords = []string{"major", "reaction", "dodge", "attack", "impulse", Single, Powered}

// FilterWord returns a word of a filter as a modifier stores it (8.4).
func FilterWord(typed string) string {
	if action, ok := words.Match(typed, ActionWords); ok {
		return action
	}
	if skill, complaint := SkillIn(Checkable)(typed); complaint.IsZero() {
		return string(skill)
	}
	if hands, ok := words.MatchListed(typed, []string{Hands}); ok {
		typed = hands
	}
	return core.TagMark + words.Fold(typed)
}

// SkillIn returns a reader of the known skills, with their specialities.
func SkillIn(known []dx3.Skill) func(string) (dx3.Skill, view.Message) {
	return func(typed string) (dx3.Skill, view.Message) {
		name, speciality := core.CutStatus(typed)
		skill, ok := words.Match(name, known)
		switch {
		case !ok:
			return known[0], view.Say("name.unknown", view.Say("field.skill"), schema.Unknown(name, known))
		case speciality == "":
			return skill, view.Message{}
		case !skill.TakesSpeciality():
			return skill, view.Say("marker.no_detail", view.Text(string(skill)))
		}
		speciality, complaint := schema.ParseName(words.Narrow(words.Unwrap(speciality)))
		return skill + ":" + dx3.Skill(speciality), complaint
	}
}

// Hands is the name of bare hands, as a weapon.
const Hands = "hands"

// SayItem words the name of a weapon, an armor or a power.
func SayItem(name string) view.Message {
	if name == Hands {
		return view.Say("dx3.hands")
	}
	return view.Text(name)
}
