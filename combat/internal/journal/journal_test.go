package journal

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"engage/combat/view"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// count is a step that sets the record "n", and for an odd n removes the record "even".
func count(n int) Outcome {
	o := Outcome{Command: "count " + strconv.Itoa(n), Records: []Record{{Key: "n", Data: []byte(strconv.Itoa(n))}, {Key: "even"}}}
	if n%2 == 0 {
		o.Records[1].Data = []byte("true")
	}
	return o
}

func saved(t *testing.T) (*Journal, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "fight.jsonl")
	j := New("toy", []Record{{Key: "n", Data: []byte("0")}})
	must(t, j.SaveAs(path))
	t.Cleanup(func() { _ = j.Close() })
	return j, path
}

func load(t *testing.T, path string) *Journal {
	t.Helper()
	j, err := Open(path)
	must(t, err)
	t.Cleanup(func() { _ = j.Close() })
	_, err = j.Follow(nil)
	must(t, err)
	return j
}

func since(t *testing.T, to, from *Step) string {
	t.Helper()
	records, err := to.Since(from)
	must(t, err)
	return string(appendRecords(nil, records))
}

func keyOf(err error) string {
	if problems, ok := errors.AsType[view.Problems](err); ok {
		return problems[0].Message.Text
	}
	return fmt.Sprint(err)
}

func TestFormat(t *testing.T) {
	j, path := saved(t)
	first := count(1)
	first.Mark, first.Log = view.Mark{Round: 2, Fall: true, Public: true}, []view.Entry{{Message: view.Say("log.end")}}
	must(t, errors.Join(j.Append(first), j.Undo(), j.Redo(), j.Amend(1, []Outcome{count(2)})))
	got, err := os.ReadFile(path)
	must(t, err)
	want := `{"engage":3,"system":"toy","state":{"n":0},"sum":"6ec9b9a1"}
{"step":1,"command":"count 1","round":2,"marks":["fall","public"],"put":{"n":1,"even":null},"log":[{"say":{"key":"log.end"}}],"sum":"dafcf4fa"}
{"undo":1,"sum":"8bc9fb6e"}
{"redo":1,"sum":"5779651a"}
{"amend":1,"steps":[{"step":1,"command":"count 2","round":0,"put":{"n":2,"even":true}}],"sum":"5a633f33"}
`
	if string(got) != want {
		t.Errorf("got\n%s", got)
	}
}

func TestSinceAcrossCheckpointsAndBeyondMemory(t *testing.T) {
	j, path := saved(t)
	const steps = 2*checkpointEvery + 10
	for n := 1; n <= steps; n++ {
		o := count(n)
		o.Command = strings.Repeat("x", 2*maxInMemory/steps)
		must(t, j.Append(o))
	}
	s := load(t, path).Steps()
	if s[steps].body.in != s[steps-1].body.in {
		t.Error("the late lines are held in memory")
	}
	for _, c := range []struct {
		to, from *Step
		want     string
	}{
		{s[steps], nil, `{"even":true,"n":522}`},
		{s[257], s[steps], `{"even":null,"n":257}`},
		{s[0], s[3], `{"n":0}`},
		{s[512], s[511], `{"even":true,"n":512}`},
		{s[300], s[300], `{}`},
	} {
		if got := since(t, c.to, c.from); got != c.want {
			t.Errorf("step %d: got %s, want %s", c.to.Number, got, c.want)
		}
	}
}

// A failingDisk takes room bytes more, and cannot sync once it is broken.
type failingDisk struct {
	appendFile
	room   int
	broken bool
}

func (d *failingDisk) Write(data []byte) (int, error) {
	n, err := d.appendFile.Write(data[:min(len(data), d.room)])
	d.room -= n
	if n < len(data) {
		return n, syscall.ENOSPC
	}
	return n, err
}

func (d *failingDisk) Sync() error {
	if d.broken {
		return syscall.EIO
	}
	return d.appendFile.Sync()
}

func TestFullDiskStaysUnsavedUntilSavedElsewhere(t *testing.T) {
	j, path := saved(t)
	disk := &failingDisk{appendFile: j.writer.file, room: 120}
	j.writer.file = disk
	must(t, errors.Join(j.Append(count(1)), j.Unsaved(), j.Append(count(2))))
	disk.room = 1 << 20 // room that comes back must not put step 3 after half of step 2
	must(t, j.Append(count(3)))
	if got := keyOf(j.Unsaved()); got != "save.unwritable" {
		t.Fatalf("Unsaved is %s", got)
	}
	if got := load(t, path).Last().Number; got != 1 {
		t.Errorf("the full disk holds %d steps", got)
	}
	elsewhere := filepath.Join(t.TempDir(), "new", "folder", "fight.jsonl")
	must(t, errors.Join(j.SaveAs(elsewhere), j.Append(count(4)), j.Close()))
	if got := since(t, load(t, elsewhere).Last(), nil); got != `{"even":true,"n":4}` {
		t.Errorf("the new file ends with %s", got)
	}
}

func TestFailedSyncIsUnsaved(t *testing.T) {
	j, _ := saved(t)
	j.writer.file = &failingDisk{appendFile: j.writer.file, room: 1 << 20, broken: true}
	must(t, j.Append(count(1)))
	if got := keyOf(j.Close()); got != "save.unwritable" {
		t.Errorf("Close gives %s", got)
	}
}

func TestDeletedFileIsUnsaved(t *testing.T) {
	j, path := saved(t)
	if os.Remove(path) != nil {
		t.Skip("this system does not delete an open file")
	}
	must(t, j.Append(count(1)))
	if got := keyOf(j.Close()); got != "save.gone" {
		t.Errorf("Close gives %s", got)
	}
}

// A meddledDisk has something happen to it between the writer's look and its write.
type meddledDisk struct {
	appendFile
	meddle func()
}

func (d meddledDisk) Write(data []byte) (int, error) {
	d.meddle()
	return d.appendFile.Write(data)
}

func TestALineThatLandsInAChangedFileIsTakenBack(t *testing.T) {
	j, path := saved(t)
	j.writer.file = meddledDisk{j.writer.file, func() { must(t, os.WriteFile(path, []byte("theirs\n"), 0o600)) }}
	must(t, j.Append(count(1)))
	if got, _ := os.ReadFile(path); string(got) != "theirs\n" || keyOf(j.Unsaved()) != "save.changed" {
		t.Errorf("the file holds %q, and Unsaved is %v", got, j.Unsaved())
	}
}

func TestLateLinesOutliveTheirFile(t *testing.T) {
	j, path := saved(t)
	for n := 1; n <= 4; n++ {
		o := count(n)
		o.Command = strings.Repeat("x", maxInMemory/2)
		must(t, j.Append(o))
	}
	must(t, j.Close())
	whole, err := os.ReadFile(path)
	must(t, err)
	for name, temp := range map[string]string{"in a scratch file": t.TempDir(), "in memory": filepath.Join(path, "nowhere")} {
		t.Setenv("TMPDIR", temp)
		t.Setenv("TMP", temp) // Windows's name for it
		must(t, os.WriteFile(path, whole, 0o600))
		reader, writer := load(t, path), load(t, path)
		lock, err := Acquire(path)
		must(t, errors.Join(err, writer.Resume(lock), os.WriteFile(path, bytes.ToUpper(whole), 0o600)))
		if !writer.Keep("", true) || since(t, writer.Last(), nil) != `{"even":true,"n":4}` {
			t.Fatalf("%s: %v", name, writer.Unsaved())
		}
		if kept, _ := os.ReadFile(writer.Path()); !bytes.Equal(kept, whole) {
			t.Errorf("%s: the new file differs", name)
		}
		_, forkErr := reader.Fork(4)
		if saveErr := reader.SaveAs(path + "x"); keyOf(forkErr) != "save.stale" || keyOf(saveErr) != "save.stale" {
			t.Errorf("a reader copies what is no longer there: %v, %v", forkErr, saveErr)
		}
		must(t, writer.Close())
	}
}

func TestARefusedRecordLeavesNoSeam(t *testing.T) {
	j := New("toy", nil)
	j.format = 1
	if j.Undo() == nil || len(j.lines) != 1 || j.format != 1 {
		t.Errorf("%d lines, in format %d", len(j.lines), j.format)
	}
}

func TestRecordLimit(t *testing.T) {
	j := New("toy", nil)
	j.records = MaxRecords - 1
	must(t, j.Append(count(1)))
	refusal, ok := errors.AsType[*view.Refusal](j.Append(count(2)))
	if !ok || refusal.Message.Text != "save.too_long" || j.Last().Number != 1 {
		t.Errorf("got %v after step %d", refusal, j.Last().Number)
	}
}
