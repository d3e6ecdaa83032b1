package live

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/tui/internal/page"
	"engage/tui/internal/text"
)

func TestEachVisibleChangeIsOneEvent(t *testing.T) {
	r := newRig(t, fightOf(t, quay))
	events := r.listen("")
	if first := events.event(); !strings.HasPrefix(first, "retry: 1000\ndata: {\"revision\":1,") {
		t.Fatalf("it begins %.80s", first)
	}
	for i, line := range []string{"next", "move 3", "undo", "redo", "amend 4 move 4", "pass"} {
		if i < 2 {
			r.gm("note unseen")
		}
		r.gm(line)
		var want []byte
		r.host.With(func(fight *combat.Fight) { want, _ = fight.JSON(fight.Len(), true) })
		if got := events.state(t); got.Revision != int64(i+2) || string(got.Snapshot) != string(want) {
			t.Fatalf("after %s, revision %d:\n%s\nwant\n%s", line, got.Revision, got.Snapshot, want)
		}
	}
	if r.state("").Waiting != "Ren" || !r.link("Ren").Awaited || r.link("Aoi").Awaited {
		t.Errorf("waiting for %q: %v", r.state("").Waiting, r.Links())
	}
}

func TestAQuietStreamIsKeptAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, _ := newPipedRig(t, fightOf(t, quay), statedLimits)
		events := r.listen("Aoi")
		events.event()
		for range 6 { // longer than a request may take
			if got := events.event(); got != ": keep-alive\n" {
				t.Fatalf("got %q", got)
			}
		}
		noError(t, events.Close())
		r.until("the GM saw it go", func() bool { return r.link("Aoi").Connected == 0 })
	})
}

func TestTheWholeLogCanBeReadBack(t *testing.T) {
	r := newRig(t, fightOf(t, quay))
	for i := range stepsInPage + stepsInState + 9 {
		for _, line := range []string{fmt.Sprint("place Ogre ", 10+i), "note unseen"} {
			cmd, err := combat.Parse(line)
			noError(t, err)
			_, err = r.host.Do(cmd)
			noError(t, err)
		}
	}
	r.gm("amend 1 place Ogre 7", "undo", "undo", "undo", "place Ogre 3")
	var want []page.Step
	r.host.With(func(fight *combat.Fight) {
		for n := 1; n <= fight.Len(); n += 2 {
			want = append(want, page.NewStep(text.English, publicLines(fight, n)))
		}
	})
	stretch := r.state("").logPage
	got := stretch.Log
	for stretch.Earlier {
		stretch = decoded[logPage](t, r.send(fmt.Sprint(r.url(""), "/log?before=", stretch.First), "").Body)
		got = append(stretch.Log, got...)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	r.expect(http.StatusBadRequest, r.send(r.url("")+"/log?before=-1", ""))
}

func TestEachBrowserHasItsOwnLanguage(t *testing.T) {
	r := newRig(t, fightOf(t, quay), func(_ *limits, c *Config) { c.Language = text.Japanese.In("dx3") })
	for _, tc := range []struct {
		query, accepts string
		want           text.Language
	}{
		{"", "", text.Japanese}, {"", "fr, ;;", text.Japanese}, {"", "fr, en;q=0.2, zh-CN;q=0.5", text.SimplifiedChinese},
		{"?lang=zh-TW", "en", text.TraditionalChinese}, {"?lang=xx", "en-GB", text.English},
	} {
		got := decoded[state](t, r.send(r.url("Aoi")+"/state"+tc.query, "", "Accept-Language: "+tc.accepts).Body)
		if want := page.Moment(tc.want.In("dx3"), r.host.Now().Snapshot.Players().Heading); got.Frame.Moment != want || got.Revision != 1 {
			t.Errorf("%+v: %q at revision %d, want %q", tc, got.Frame.Moment, got.Revision, want)
		}
	}
}

func TestNamesStayTextAndNothingIsKeptOrReferred(t *testing.T) {
	const name = "<img src=x onerror=alert(1)>"
	r := newRig(t, fightOf(t, strings.Replace(quay, "Aoi", `"`+name+`"`, 1)))
	r.gm("next")
	link := r.url(name)
	for _, got := range []answer{
		r.send(link, ""), r.send(link+"/state", ""), r.send(link+"/log", ""), r.send(link+"/ask", `{"verb": "attack"}`),
		r.do(name, `attack "<img>"`), r.send(link+"/<img>", ""),
	} {
		if strings.Contains(got.Body, "<img") {
			t.Errorf("markup in %s", got.Body)
		}
		for header, want := range map[string]string{
			"Content-Security-Policy": "default-src 'none'", "Referrer-Policy": "no-referrer", "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff",
		} {
			if !strings.Contains(got.Header.Get(header), want) {
				t.Errorf("%s is %q on %.60s", header, got.Header.Get(header), got.Body)
			}
		}
	}
	if got := r.state(name).Seat.Name; got != name {
		t.Errorf("the name arrives as %q", got)
	}
}
