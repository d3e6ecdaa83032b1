package tui

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestChatRefusals(t *testing.T) {
	for want, r := range map[string]io.Reader{
		"cli.chat_too_large":  endless{},
		"doc.encoding":        strings.NewReader("\x9f\xda : (1D10) > 3"),
		"cli.chat_unreadable": iotest.ErrReader(io.ErrClosedPipe),
	} {
		if _, fault := readChat(r); fault.Text != want {
			t.Errorf("got %v, want %s", fault, want)
		}
	}
}
