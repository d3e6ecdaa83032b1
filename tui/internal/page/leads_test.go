package page_test

import (
	"encoding/json"
	"strings"
	"testing"

	"engage/combat/view"
	"engage/tui/internal/page"
	"engage/tui/internal/text"
)

func TestAFrameHoldsOnlyWhatHasBeenFoundOut(t *testing.T) {
	h := view.Heading{System: view.DX3, Phase: view.ScenePhase, Leads: []view.Lead{
		{Title: "Well", Open: true, Tiers: []view.Tier{{Difficulty: 6, Reached: true, Text: "It is dry."}, {Difficulty: 9, Text: "secret bones"}}},
		{Title: "secret lid", Tiers: []view.Tier{{Difficulty: 8}}},
	}}
	frame, err := json.Marshal(page.NewFrame(text.English, h, nil))
	if got := string(frame); err != nil || !strings.Contains(got, "It is dry.") || strings.Contains(got, "secret") {
		t.Errorf("got %s, %v", got, err)
	}
	h.Round, h.Phase = 1, "main"
	if leads := page.NewFrame(text.English, h, nil).Leads; leads != nil {
		t.Errorf("a fight's frame has leads: %v", leads)
	}
}
