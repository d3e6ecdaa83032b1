package tray

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/tui/internal/chat"
)

// The file is as the release wrote it, after a paste and an attack in step 3. It is never made again.
func TestAReleasedTrayFileKeepsItsMeaning(t *testing.T) {
	const eight, fumble, sum = "(3DX10)>8[2,5,8]>8", "(3DX10)>1[1,1,1]>0(ファンブル)", "(2D10+3)>9[4,5]+3>12"
	save, aoi := filepath.Join("testdata", "release-3.jsonl"), []string{"Aoi"}
	want := Tray{
		{ID: 1, Owners: aoi, taken: true, step: 3, Roll: chat.Roll{
			Speaker: "Aoi", Kind: chat.Check, Dice: "3DX10", Total: 8, Said: eight, Posting: chat.Posting{Clock: "21:00"}}},
		{ID: 2, Owners: aoi, Roll: chat.Roll{
			Speaker: "Aoi", Kind: chat.Check, Dice: "3DX10", Fumble: true, Said: fumble, Posting: chat.Posting{Clock: "21:01", After: eight}}},
		{ID: 3, Owners: aoi, Roll: chat.Roll{
			Speaker: "Ken", Kind: chat.Sum, Dice: "2D10+3", Total: 12, Said: sum, Posting: chat.Posting{Day: "2026/12/30", After: fumble}}},
		{ID: 4, Owners: aoi, Roll: chat.Roll{
			Speaker: "Aoi", Kind: chat.Change, Label: "HP", Total: 9, Said: "[Aoi]HP:26>9", Posting: chat.Posting{Clock: "21:02", After: sum}}},
	}
	got, err := Read(save, 3)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(Slip{})); diff != "" {
		t.Error(diff)
	}

	data, err := os.ReadFile(combat.TrayFile(save))
	if err != nil {
		t.Fatal(err)
	}
	for field := range reflect.TypeFor[keptSlip]().Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); !strings.Contains(string(data), `"`+key+`":`) {
			t.Errorf("no file in testdata holds %s", key)
		}
	}
}
