package live

import (
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/tui/internal/text"
)

func TestAnythingWithoutAValidLinkGetsTheSame404(t *testing.T) {
	r := newRig(t, fightOf(t, quay))
	withdrawn, removed, good, page := r.url("Aoi"), r.url("Ren"), r.url(""), r.listen("Aoi")
	noError(t, r.Withdraw(r.link("Aoi").PC))
	r.gm("remove Ren")
	if page.event() == "" || page.event() != "" {
		t.Error("a withdrawn link's stream goes on")
	}
	want := r.expect(http.StatusNotFound, r.send(r.origin+"/", ""))
	for _, link := range []string{withdrawn, removed, good[:len(good)-1], good + "A", strings.ToLower(good), good + "/x", r.origin, r.origin + "/..", r.origin + "/"} {
		for _, name := range []string{"", "/", "/state", "/events", "/log", "/do", "/ask?lang=ja"} {
			for _, body := range []string{"", orderAt(0, "undo"), "{"} {
				if diff := cmp.Diff(want, r.send(link+name, body)); diff != "" {
					t.Errorf("%s%s with %q:\n%s", link, name, body, diff)
				}
			}
		}
	}
	if r.state("Aoi").Seat.Name != "Aoi" {
		t.Error("the new link is not the seat's")
	}
}

func TestSeatsFollowThePCs(t *testing.T) {
	r := newRig(t, fightOf(t, quay))
	ren := r.url("Ren")
	r.gm("set Ren name Renji")
	<-r.Changed()
	r.gm("remove Renji")
	r.expect(http.StatusNotFound, r.send(ren, ""))
	r.gm("undo", "undo", "add {name: Mei, side: pc, body: 1}")
	mei := r.url("Mei")
	r.gm("set Mei name May", "undo", "undo")
	r.expect(http.StatusNotFound, r.send(mei, ""))
	r.gm("redo")
	if r.url("Ren") != ren || r.url("Mei") != mei {
		t.Error("a PC who came back has another link")
	}
	r.gm("amend 1 add {name: Goro, side: pc, body: 1}")
	r.expect(http.StatusNotFound, r.send(mei, "")) // Goro has the ID that Mei had
	goro := r.url("Goro")
	r.gm("undo", "undo", "add {name: Jin, side: pc, body: 1}", "add {name: Spy, side: pc, body: 1, secret: true}")
	r.expect(http.StatusNotFound, r.send(goro, ""))
	if len(r.Links()) != 4 {
		t.Errorf("want the table, Aoi, Ren and Jin: %v", r.Links())
	}
}

func TestLinksFollowPCsWhomAnAmendmentRenumbers(t *testing.T) {
	r, save := savedRig(t)
	r.gm("add Imp count=1", "add Ann side=pc", "add Bo side=pc")
	tokens := func() [2]string { return [2]string{path.Base(r.url("Ann")), path.Base(r.url("Bo"))} }
	want := tokens()
	for _, line := range []string{"amend 1 add Imp count=2", "amend 1 note no imp", "undo", "amend 1 add Cy side=pc"} {
		r.gm(line)
		if got := tokens(); got != want {
			t.Fatalf("after %s the links are %v, want %v", line, got, want)
		}
	}
	r.retire()
	r.gm("amend 1 add Imp count=3") // while nothing is served
	r.quit()
	if r = resumedRig(t, save); tokens() != want {
		t.Errorf("after a restart the links are %v, want %v", tokens(), want)
	}
}

func savedRig(t *testing.T) (r *rig, save string) {
	t.Helper()
	fight := fightOf(t, quay)
	save = filepath.Join(t.TempDir(), "quay.jsonl")
	noError(t, fight.SaveAs(save))
	return newRig(t, fight), save
}

func resumedRig(t *testing.T, save string) *rig {
	t.Helper()
	fight, err := combat.Resume(save)
	noError(t, err)
	return newRig(t, fight)
}

func (r *rig) tokens() (tokens []string) {
	for _, l := range r.Links() {
		tokens = append(tokens, path.Base(l.URL))
	}
	return tokens
}

func TestLinksOutliveARestart(t *testing.T) {
	r, save := savedRig(t)
	noError(t, r.Withdraw(0))
	r.Silence(r.link("Ren").PC, true)
	asIfKilled, err := os.ReadFile(combat.LinksFile(save))
	noError(t, err)
	r.gm("next", "move 3")
	tokens, shown := r.tokens(), r.state("Aoi")
	r.quit()
	if address, ok := LastAddress(save); !ok || address != r.Address() {
		t.Errorf("last served at %q, want %s", address, r.Address())
	}
	if info, err := os.Stat(combat.LinksFile(save)); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file is %v: %v", info, err)
	}
	saved, err := os.ReadFile(save)
	if err != nil || strings.Contains(string(saved), tokens[0]) {
		t.Errorf("the save holds a link: %v", err)
	}

	r = resumedRig(t, save)
	if !cmp.Equal(tokens, r.tokens()) || !r.link("Ren").Silenced || !reflect.DeepEqual(shown, r.state("Aoi")) {
		t.Errorf("after a restart: %v at revision %d", r.Links(), r.state("Aoi").Revision)
	}
	r.retire()
	r.gm("undo") // while nothing is served
	r.quit()

	r = resumedRig(t, save)
	r.expect(http.StatusConflict, r.send(r.url("Aoi")+"/do", orderAt(shown.Revision, "pass")))
	latest := r.state("Aoi").Revision
	r.quit()

	noError(t, os.WriteFile(combat.LinksFile(save), asIfKilled, 0o600))
	r = resumedRig(t, save)
	if !cmp.Equal(tokens, r.tokens()) || r.state("Aoi").Revision <= latest {
		t.Errorf("after a crash: %v at revision %d, after %d", r.Links(), r.state("Aoi").Revision, latest)
	}
}

func TestLinksGoWhereTheSaveGoes(t *testing.T) {
	r, save := savedRig(t)
	tokens, folder := r.tokens(), filepath.Dir(save)
	holds := func(want ...string) {
		t.Helper()
		got, err := filepath.Glob(filepath.Join(folder, "*.links"))
		noError(t, err)
		for i := range got {
			got[i] = filepath.Base(got[i])
		}
		if !cmp.Equal(got, want) {
			t.Fatalf("the links are in %v, want %v", got, want)
		}
	}
	moved, renamed := filepath.Join(folder, "moved.jsonl"), filepath.Join(folder, "renamed.jsonl")
	r.host.With(func(fight *combat.Fight) { noError(t, fight.SaveAs(moved)) })
	holds("moved.jsonl.links")
	r.quit()
	noError(t, combat.RenameSave(moved, renamed))
	holds("renamed.jsonl.links")

	copied, err := combat.Review(renamed)
	noError(t, err)
	noError(t, copied.SaveAs(filepath.Join(folder, "copy.jsonl")))
	noError(t, copied.Close())
	holds("renamed.jsonl.links")

	r = resumedRig(t, renamed)
	if !cmp.Equal(tokens, r.tokens()) {
		t.Error("the links have changed")
	}
	r.quit()
	noError(t, os.Remove(renamed))
	other := fightOf(t, quay)
	noError(t, other.SaveAs(renamed))
	holds()
	newRig(t, other).quit()
	holds("renamed.jsonl.links")
	noError(t, combat.RemoveSave(renamed))
	holds()
}

func TestADamagedLinksFileIsReplaced(t *testing.T) {
	token := strings.Repeat("A", 26)
	for _, content := range []string{
		"", "null", `{"links": [{"token": "` + token, `{"links": [{"token": ""}, {"pc": 1, "token": "A"}]}`,
		`{"links": [{"token": "` + token + `/"}]}`, `{"links": [{"token": "` + token + `", "revision": -4}]}`,
	} {
		r, save := savedRig(t)
		r.quit()
		noError(t, os.WriteFile(combat.LinksFile(save), []byte(content), 0o600))
		r = resumedRig(t, save)
		if tokens := r.tokens(); len(tokens) != 3 || tokens[0] == token || len(tokens[1]) != 26 || r.state("").Revision != 1 {
			t.Errorf("%s gives %v", content, tokens)
		}
	}
}

func TestLinksThatCannotBeKeptStillWork(t *testing.T) {
	r, save := savedRig(t)
	r.quit()
	noError(t, os.Remove(combat.LinksFile(save)))
	noError(t, os.Mkdir(combat.LinksFile(save), 0o700))
	r = resumedRig(t, save)
	old := r.url("")
	if r.Unkept() == nil || r.Withdraw(0) == nil || r.state("Aoi").Seat == nil {
		t.Error("the GM is not told")
	}
	r.expect(http.StatusNotFound, r.send(old, ""))
}

func TestATunnelMayKeepOrDropItsPath(t *testing.T) {
	r := newRig(t, fightOf(t, quay), func(_ *limits, c *Config) { c.Public = "https://table.example/gm/" })
	token := r.tokens()[0]
	if r.url("") != "https://table.example/gm/"+token {
		t.Errorf("the link is %s", r.url(""))
	}
	for _, prefix := range []string{"/", "/gm/"} {
		r.expect(http.StatusOK, r.send("http://"+r.Address()+prefix+token+"/state", ""))
	}
}

func TestALinkNamesAnAddressThatCanBeReached(t *testing.T) {
	for _, tc := range []struct{ address, own, want string }{
		{"localhost:80", "192.168.1.7", "http://localhost:80"},
		{"[::1]:80", "", "http://[::1]:80"},
		{":80", "127.0.0.1 fd00::1 203.0.113.5 192.168.1.7", "http://192.168.1.7:80"},
		{"0.0.0.0:80", "169.254.3.3 203.0.113.5", "http://203.0.113.5:80"},
		{"[::]:80", "", "http://127.0.0.1:80"},
	} {
		got, _ := originOf("", tc.address, func() (own []net.Addr, _ error) {
			for ip := range strings.FieldsSeq(tc.own) {
				own = append(own, &net.IPNet{IP: net.ParseIP(ip)})
			}
			return own, nil
		})
		if got != tc.want {
			t.Errorf("%+v: %s", tc, got)
		}
	}
}

func TestAnAddressThatCannotBeUsedIsAClearError(t *testing.T) {
	r := newRig(t, fightOf(t, quay))
	for address, want := range map[string]string{r.Address(): "already in use", "": "not an address", "localhost": "not an address", "70000": "not an address"} {
		if _, err := Start(r.host, Config{Address: address}); err == nil || !strings.Contains(text.English.Error(err), want) {
			t.Errorf("%q: %v", address, err)
		}
	}
}
