package live

import (
	"path/filepath"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAReleasedLinksFileKeepsItsMeaning(t *testing.T) {
	save := filepath.Join("testdata", "release-2.jsonl")
	watcher := keptLink{Token: "AAAAAAAAAAAAAAAAAAAAAAAAAA", Revision: 10003}
	seat := keptLink{PC: 1, JoinedAs: "Aoi", Token: "BBBBBBBBBBBBBBBBBBBBBBBBB2", Silenced: true, Revision: 7, Digest: "0123456789abcdef"}
	if diff := cmp.Diff(keptLinks{Address: "127.0.0.1:8420", Links: []keptLink{watcher, seat}}, readLinks(save)); diff != "" {
		t.Error(diff)
	}
	if _, ok := LastAddress(save); !ok || !watcher.sound() || !seat.sound() {
		t.Error("its address or one of its links would be dropped")
	}
	for field, value := range reflect.ValueOf(seat).Fields() {
		if value.IsZero() {
			t.Errorf("no file in testdata holds %s", field.Name)
		}
	}
}
