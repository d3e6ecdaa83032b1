package core

import (
	"errors"
	"iter"
	"reflect"
	"slices"
	"strconv"

	"engage/combat/view"
)

// A paged is a list that play can make long: the terrain, or a combatant's modifiers. A save holds it as numbered pages,
// each a record with a run of items, so that a step writes only the pages that it touches.
type paged[T any] struct {
	items []T
	pages []int // the page of each item, in rising order
}

// span returns where a page's items are, or would be.
func (l paged[T]) span(page int) (from, to int) {
	from, _ = slices.BinarySearch(l.pages, page)
	to, _ = slices.BinarySearch(l.pages, page+1)
	return from, to
}

func (l paged[T]) on(page int) []T {
	from, to := l.span(page)
	return l.items[from:to]
}

// with returns a copy in which a page has these items.
func (l paged[T]) with(page int, items []T) paged[T] {
	from, to := l.span(page)
	return paged[T]{
		slices.Concat(l.items[:from], items, l.items[to:]),
		slices.Concat(l.pages[:from], slices.Repeat([]int{page}, len(items)), l.pages[to:]),
	}
}

// changedSince yields each page that differs from before, with no items if it is gone.
func (l paged[T]) changedSince(before paged[T]) iter.Seq2[int, []T] {
	return func(yield func(int, []T) bool) {
		pages := slices.Concat(before.pages, l.pages)
		slices.Sort(pages)
		for _, page := range slices.Compact(pages) {
			if items := l.on(page); !reflect.DeepEqual(items, before.on(page)) && !yield(page, items) {
				return
			}
		}
	}
}

// A new piece of terrain gets a page of its own, which it shares with whatever a door later splits off it. Formats 1 and 2
// have all terrain on the first page.

func terrainPageKey(page int) string {
	if page == 1 {
		return terrainKey
	}
	return terrainKey + "/" + strconv.Itoa(page)
}

// paginate gives the next page to each piece whose page is 0.
func paginate(pages []int) []int {
	last := 0
	for i, page := range pages {
		if page == 0 {
			page = last + 1
		}
		last = max(last, page)
		pages[i] = last
	}
	return pages
}

func (t *Terrain) paged() paged[Piece] {
	if t == nil {
		return paged[Piece]{}
	}
	return paged[Piece]{t.Pieces, t.pages}
}

// changedTerrain yields each page of after that differs from before, and nil for each that is gone.
func changedTerrain(before, after *Terrain, yield func(string, record) bool) bool {
	if before == after {
		return true
	}
	for page, pieces := range after.paged().changedSince(before.paged()) {
		if !yield(terrainPageKey(page), pageOf(pieces, &Terrain{Pieces: pieces})) {
			return false
		}
	}
	return true
}

// pageOf returns the record that holds some items, or a plain nil if there are none.
func pageOf[T any](items []T, holder record) record {
	if len(items) == 0 {
		return nil
	}
	return holder
}

// restoreTerrain puts a saved page in place. No data is no page.
func (s *State) restoreTerrain(page int, data []byte) error {
	stored, err := decode(&Terrain{}, data)
	switch {
	case err != nil:
		return err
	case stored == nil:
		stored = &Terrain{}
	case len(stored.Pieces) == 0 || s.Game.Map == nil:
		return errors.New("it has no pieces, or the game has no terrain")
	case len(s.Pieces()) > 2*MaxSegments: // twice, since the pages of an earlier map may be removed last
		return errors.New("there are too many pieces")
	}
	terrain := s.Terrain.paged().with(page, stored.Pieces)
	s.setTerrain(terrain.items, terrain.pages)
	return nil
}

// Page 0 of a combatant's modifiers is in its condition, where formats 1 and 2 have all of them. A new modifier goes on the
// last page, until that has this many.
const modsPerPage = 8

// A ModPage is the record of a later page of modifiers.
type ModPage struct {
	Mods []Mod `json:"mods"`
}

func modPageKey(id view.ID, page int) string { return unitKey(modsKey, id) + "/" + strconv.Itoa(page) }

// AddMod appends a modifier. A plain append would leave the pages out of order.
func (c *Condition) AddMod(m Mod) {
	m.page = 0
	if n := len(c.Mods); n > 0 {
		m.page = c.Mods[n-1].page
		if n >= modsPerPage && c.Mods[n-modsPerPage].page == m.page {
			m.page++
		}
	}
	c.Mods = append(c.Mods, m)
}

func pagedMods(c ConditionRecord) (l paged[Mod]) {
	if c == nil {
		return l
	}
	l.items = c.Common().Mods
	for _, m := range l.items {
		l.pages = append(l.pages, m.page)
	}
	return l
}

// withMods returns a copy of a condition with other modifiers.
func withMods(c ConditionRecord, mods []Mod) ConditionRecord {
	c = c.Clone()
	c.Common().Mods = mods
	return c
}

// changedCondition yields a combatant's condition and the later pages of its modifiers, as far as they have changed.
func changedCondition(id view.ID, before, after ConditionRecord, yield func(string, record) bool) bool {
	if before == after {
		return true
	}
	mods := pagedMods(after)
	if first := mods.on(0); len(first) < len(mods.items) {
		after = withMods(after, first)
	}
	if !yield(unitKey(conditionKey, id), after) {
		return false
	}
	for page, items := range mods.changedSince(pagedMods(before)) {
		if page > 0 && !yield(modPageKey(id, page), pageOf(items, &ModPage{items})) {
			return false
		}
	}
	return true
}

// restoreCondition puts a saved condition in place, and keeps the later pages of its modifiers.
func (u *Unit) restoreCondition(fresh ConditionRecord, data []byte) (err error) {
	mods := pagedMods(u.Condition)
	u.Condition, err = decode(fresh, data)
	if u.Condition != nil {
		c := u.Condition.Common()
		c.Mods = mods.with(0, c.Mods).items
	}
	return err
}

// restoreMods puts a saved page in place, after the condition that it belongs to. No data is no page.
func (u *Unit) restoreMods(page int, data []byte) error {
	stored, err := decode(&ModPage{}, data)
	switch {
	case err != nil, stored == nil && u.Condition == nil:
		return err
	case stored == nil:
		stored = &ModPage{}
	case len(stored.Mods) == 0 || u.Condition == nil:
		return errors.New("it has no modifiers, or nobody has them")
	}
	for i := range stored.Mods {
		stored.Mods[i].page = page
	}
	u.Condition = withMods(u.Condition, pagedMods(u.Condition).with(page, stored.Mods).items)
	return nil
}
