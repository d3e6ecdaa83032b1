package tui

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const servedQuay = `
system: dx3
combatants:
  - {name: Aoi Mizuno, side: pc, body: 3, initiative: 9}
  - {name: Ogre, at: 9, body: 2, initiative: 2}
`

func runOnQuay(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	run := exec.CommandContext(t.Context(), "engage", append([]string{"run", "quay.yaml", "--lang", "en"}, args...)...)
	run.Dir = t.TempDir()
	run.Env = append(os.Environ(), "XDG_CONFIG_HOME="+run.Dir, "XDG_DATA_HOME="+run.Dir)
	if err := os.WriteFile(filepath.Join(run.Dir, "quay.yaml"), []byte(servedQuay), 0o600); err != nil {
		t.Fatal(err)
	}
	return run
}

func TestRunServesUntilItsInputEnds(t *testing.T) {
	run := runOnQuay(t, "--serve", "127.0.0.1:0")
	in, inErr := run.StdinPipe()
	out, outErr := run.StdoutPipe()
	errs, errsErr := run.StderrPipe()
	if inErr != nil || outErr != nil || errsErr != nil || run.Start() != nil {
		t.Fatal("cannot start engage")
	}
	log, links := bufio.NewScanner(out), bufio.NewScanner(errs)
	link := func(lead string) string {
		t.Helper()
		links.Scan()
		url, ok := strings.CutPrefix(links.Text(), lead+" ")
		if !ok || !strings.HasPrefix(url, "http://127.0.0.1:") {
			t.Fatalf("got %q, want a link for %s", links.Text(), lead)
		}
		return url
	}
	link("table")
	seat := link("seat Aoi Mizuno")
	_, _ = io.WriteString(in, "next\nadd {name: Mei, side: pc, body: 1}\n")
	link("seat Mei")

	response, err := http.Post(seat+"/do", "application/json", strings.NewReader(`{"revision": 3, "command": "move 3"}`))
	if err != nil {
		t.Fatal(err)
	}
	var state struct{ Snapshot struct{ Step int } }
	if err := json.NewDecoder(response.Body).Decode(&state); err != nil || response.StatusCode != http.StatusOK || state.Snapshot.Step != 3 {
		t.Fatalf("%s at step %d: %v", response.Status, state.Snapshot.Step, err)
	}
	_ = response.Body.Close()
	for !strings.Contains(log.Text(), "Aoi Mizuno moves") { // it is printed while the input is still open
		if !log.Scan() {
			t.Fatal("the seat's step was not printed")
		}
	}
	_ = in.Close()
	if err := run.Wait(); err != nil {
		t.Error(err)
	}
}

func TestRunAtATakenPortLeavesNoSave(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	run := runOnQuay(t, "--serve", taken.Addr().String(), "--save", "quay.jsonl")
	said, _ := run.CombinedOutput()
	_, err = os.Stat(filepath.Join(run.Dir, "quay.jsonl"))
	if want := fmt.Sprint(taken.Addr(), ": the port is already in use"); run.ProcessState.ExitCode() != refused || !strings.Contains(string(said), want) || err == nil {
		t.Errorf("status %d, a save is left: %v, and it says %s", run.ProcessState.ExitCode(), err == nil, said)
	}
}
