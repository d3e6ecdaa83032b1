package chat

import (
	"slices"

	"engage/combat/view"
)

// holdsErosion reports whether the player has put a figure of their own into erosion dice, as in 1D10+32 or 104-3D10.
func (r Roll) holdsErosion(awaited view.Roll) bool {
	return r.bonus() != 0 && r.bonus() != bonusOf(awaited.Pool)
}

var diceTerm = onFirstUse(`(?i)\d*D\d+`)

// erosionDiffers is Differs for a roll that holds the erosion.
func (r Roll) erosionDiffers(awaited view.Roll) view.Message {
	var differences []view.Message
	// The player may or may not have added a bonus that the dice have of their own.
	if rate := awaited.Wanted.Erosion.Rate; r.bonus() != rate && r.bonus() != rate+bonusOf(awaited.Pool) {
		differences = append(differences, view.Say("match.erosion_differs", view.Number(r.bonus()), view.Number(rate)))
	}
	rolled, due := diceTerm().FindAllString(r.Dice, -1), diceTerm().FindAllString(awaited.Pool, -1)
	if awaited.Pool != "" && !slices.EqualFunc(rolled, due, sameDice) {
		differences = append(differences, view.Say("match.differs", view.Text(r.Dice), view.Text(awaited.Pool)))
	}
	if differences == nil {
		return view.Message{}
	}
	return view.List(differences...)
}

// Counts tells the GM which part counts of a roll that includes the erosion. It is zero for any other roll.
func (r Roll) Counts(awaited view.Roll) view.Message {
	if awaited.Wanted.Erosion == nil || !r.holdsErosion(awaited) {
		return view.Message{}
	}
	return view.Say("match.dice_alone", view.Number(max(r.Total-r.bonus(), r.bonus()-r.Total)))
}

// StartsFromErosion reports whether the roll holds the very erosion that the awaited one will change.
func (r Roll) StartsFromErosion(awaited view.Roll) bool {
	return awaited.Wanted.Erosion != nil && r.holdsErosion(awaited) && r.bonus() == awaited.Wanted.Erosion.Rate
}
