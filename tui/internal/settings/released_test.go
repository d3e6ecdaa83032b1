package settings

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat/view"
)

func TestReleasedSettingsKeepTheirMeaning(t *testing.T) {
	content, err := os.ReadFile(filepath.Join("testdata", "release-2.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	got, problems := parse(string(content))
	want := Settings{
		Language: "zh-CN", Theme: Light, Rolls: view.RollAskPCs, ASCII: true, NoMouse: true, CopyNews: true,
		PublicAddress: "https://table.example/fight", Keys: []Key{{Action: "undo", Key: "U", Line: 10}},
	}
	if diff := cmp.Diff(want, got); diff != "" || len(problems) > 0 {
		t.Errorf("%v\n%s", problems, diff)
	}
	for field, value := range reflect.ValueOf(got).Fields() {
		if value.IsZero() {
			t.Errorf("no file in testdata sets %s", field.Name)
		}
	}
}
