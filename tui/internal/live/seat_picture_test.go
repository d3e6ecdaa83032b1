//go:build browser

package live

import (
	"os"
	"testing"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/browsertest"
	"engage/tui/internal/text"
)

func TestPhoneScreenshot(t *testing.T) {
	if os.Getenv("ENGAGE_PICTURES") == "" {
		t.Skip("run .ci/screenshots to remake it")
	}
	demo, err := combat.Demo(view.DX3, combat.Options{Seed: 7})
	if err != nil {
		t.Fatal(err)
	}
	s := sitDown(t, browsertest.Start(t), combat.Start(demo.Opening))
	passUntil := func(actor string) {
		for s.host.Now().Snapshot.Board().Actor != actor {
			s.gm("next")
		}
	}
	passUntil("Mei")
	s.gm(`attack Conductor with "White Squall"`)
	passUntil("Kaito")
	kaito := s.phone("Kaito", text.English)
	kaito.Prefer("dark")
	kaito.see("Your turn")
	kaito.Run("document.getAnimations().forEach((animation) => animation.finish())")
	kaito.Picture("phone")
}
