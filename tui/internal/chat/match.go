package chat

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/rules/dice"
)

var kinds = map[dice.Kind]Kind{dice.DX: Check, dice.Sum: Sum, dice.WW: Pool}

// Answers reports whether the roll is of the kind that is awaited.
func (r Roll) Answers(awaited view.Roll) bool {
	due, err := dice.Parse(cmp.Or(awaited.Pool, awaited.Sample))
	pool, _ := due.Pool() // several terms of dice give the zero pool, whose kind is a sum
	return err == nil && r.Kind == kinds[pool.Kind]
}

// Typed writes the roll as it stands after a command's "=", so that the bot's total is the result.
func (r Roll) Typed(awaited view.Roll) string {
	rolled, known := poolOf(r.Dice)
	due, isDue := poolOf(awaited.Pool)
	switch {
	case r.Fumble:
		return "fumble"
	case r.Kind == Check && known && rolled.Count <= 0:
		return "fail"
	case awaited.Wanted.Erosion != nil && r.bonus() != 0:
		return fmt.Sprintf("%d including %d", r.Total, r.bonus())
	case r.Kind == Pool && r.bonus() != 0 && r.Total > 0, r.Kind == Sum && r.bonus() != 0 && isDue && due.Bonus == 0:
		// Where the tracker asks for bare dice, it may add a bonus of its own.
		return fmt.Sprintf("%d including %d", r.Total, r.bonus())
	}
	return strconv.Itoa(r.Total)
}

// Differs says how the bot's dice are not those that were due. It is zero if they agree, or if the tracker
// cannot tell.
func (r Roll) Differs(awaited view.Roll) view.Message {
	switch {
	case awaited.Wanted.Erosion != nil && r.holdsErosion(awaited):
		return r.erosionDiffers(awaited)
	case r.holdsInitiativeBonus(awaited):
		return view.Message{}
	case awaited.Pool != "" && !sameDice(r.Dice, awaited.Pool):
		if len(awaited.Modifiers) == 0 {
			return view.Say("match.differs", view.Text(r.Dice), view.Text(awaited.Pool))
		}
		return view.Say("match.differs_by", view.Text(r.Dice), view.Text(awaited.Pool), view.List(awaited.Modifiers...))
	case r.isBonusAlone():
		return view.Say("match.bonus_alone", view.Text(r.Dice))
	case r.miscountsCardsSum(awaited):
		return view.Say("match.differs", view.Text(r.Dice), view.List(awaited.Modifiers...))
	}
	return view.Message{}
}

// holdsInitiativeBonus reports whether the roll is the awaited die with the roller's initiative bonus added,
// as far as the tracker knows that.
func (r Roll) holdsInitiativeBonus(awaited view.Roll) bool {
	rolled, known := poolOf(r.Dice)
	bonus := awaited.Wanted.Bonus
	return awaited.Wanted.Number == view.AsTotal && known && (bonus == nil || *bonus == rolled.Bonus) &&
		rolled == dice.D10(1, rolled.Bonus)
}

// Miscounts reports whether the awaited pool is known, and the roll does not have its number of dice.
func (r Roll) Miscounts(awaited view.Roll) bool {
	rolled, known := poolOf(r.Dice)
	due, isDue := poolOf(awaited.Pool)
	return isDue && (!known || rolled.Count != due.Count)
}

// miscountsCardsSum reports the wrong number of dice for a card's damage. Its bonus is unknown, but the
// tracker knows the dice, and says so in a modifier.
func (r Roll) miscountsCardsSum(awaited view.Roll) bool {
	rolled, known := poolOf(r.Dice)
	due, isDue := poolOf(awaited.Sample)
	return r.Kind == Sum && awaited.Pool == "" && len(awaited.Modifiers) > 0 && known && isDue && rolled.Count != due.Count
}

// isBonusAlone reports whether a bot counted bonus successes although no die succeeded, as HKTRPG does.
func (r Roll) isBonusAlone() bool { return r.Kind == Pool && r.Total > 0 && r.Total <= r.bonus() }

// bonus is the number added to the dice, which need not be ones that we can roll.
func (r Roll) bonus() int {
	if pool, ok := poolOf(r.Dice); ok {
		return pool.Bonus
	}
	if r.Kind == Sum {
		return bonusOf(r.Dice)
	}
	if i := strings.IndexAny(r.Dice, "+-"); i > 0 {
		if number, ok := poolOf(r.Dice[i:]); ok && number.Count == 0 {
			return number.Bonus
		}
	}
	return 0
}

func bonusOf(notation string) int {
	expr, err := dice.Parse(notation)
	if err != nil {
		return 0
	}
	return expr.Bonus()
}

func poolOf(notation string) (dice.Pool, bool) {
	expr, err := dice.Parse(notation)
	pool, single := expr.Pool()
	return pool, err == nil && single
}

func sameDice(a, b string) bool { return comparableForm(a) == comparableForm(b) }

// comparableForm is the same for all the ways of writing one roll.
func comparableForm(notation string) string {
	expr, err := dice.Parse(notation)
	if err != nil {
		return notation
	}
	pool, single := expr.Pool()
	switch {
	case !single:
		return expr.String()
	case pool.Kind == dice.Sum:
		return pool.String()
	case pool.Count <= 0:
		return dice.Pool{Kind: pool.Kind}.String()
	case pool.Kind == dice.WW:
		pool.Bonus = 0 // an awaited pool leaves its bonus successes out
	}
	const never = 11
	pool.Critical = min(pool.Critical, never)
	return pool.String()
}
