package core

import (
	"errors"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strconv"
)

// A save holds the terrain as numbered pages, each a record with a run of pieces, so that an edit writes only the pages that
// it touches. A new piece gets a page of its own, which it shares with whatever a door later splits off it. A released
// save has all of its terrain on the first page.

func pageKey(page int) string {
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

func (t *Terrain) byPage() map[int]Pieces {
	pages := map[int]Pieces{}
	if t != nil {
		for i, page := range t.pages {
			pages[page] = append(pages[page], t.Pieces[i])
		}
	}
	return pages
}

// changedPages yields each page of after that differs from before, and nil for each that is gone.
func changedPages(before, after *Terrain) iter.Seq2[string, record] {
	return func(yield func(string, record) bool) {
		if before == after {
			return
		}
		old, pages := before.byPage(), after.byPage()
		for _, page := range slices.Sorted(maps.Keys(pages)) {
			if !reflect.DeepEqual(old[page], pages[page]) && !yield(pageKey(page), &Terrain{Pieces: pages[page]}) {
				return
			}
		}
		for _, page := range slices.Sorted(maps.Keys(old)) {
			if pages[page] == nil && !yield(pageKey(page), nil) {
				return
			}
		}
	}
}

// restorePage puts a saved page in place. No data is no page.
func (s *State) restorePage(page int, data []byte) error {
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
	var pages []int
	if s.Terrain != nil {
		pages = s.Terrain.pages
	}
	from, _ := slices.BinarySearch(pages, page)
	to := from
	for to < len(pages) && pages[to] == page {
		to++
	}
	s.setTerrain(
		slices.Concat(s.Pieces()[:from], stored.Pieces, s.Pieces()[to:]),
		slices.Concat(pages[:from], slices.Repeat([]int{page}, len(stored.Pieces)), pages[to:]),
	)
	return nil
}
