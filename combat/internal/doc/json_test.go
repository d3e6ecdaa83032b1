package doc

import (
	"strings"
	"testing"
)

func TestJSON(t *testing.T) {
	n, err := Parse([]byte(`{name: 7, hp: 7, critical: +1, flying: true, unread: [13, "<a>"]}`))
	if err != nil {
		t.Fatal(err)
	}
	got := strings.Join(strings.Fields(string(JSON(n, "name", "unread"))), "")
	if want := `{"name":"7","hp":7,"critical":"+1","flying":true,"unread":["13","<a>"]}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
