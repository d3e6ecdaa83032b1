package combat

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/textfile"
	"engage/combat/view"
)

// A Line is one line of a script.
type Line struct {
	Number int // from 1
	Text   string
}

// Lines yields a script's lines as they arrive, and skips blank lines and comments. An error is a view.Problems and
// ends the script.
func Lines(script io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		in := bufio.NewReader(textfile.NewReader(script))
		for number, last := 0, false; !last; {
			text, err := readText(in)
			last = errors.Is(err, io.EOF)
			if err != nil && !last {
				yield(Line{}, scriptError(err, number+1))
				return
			}
			for line := range strings.Lines(text) {
				number++
				if !grammar.IsBlank(line) && !yield(Line{number, strings.TrimSpace(line)}, nil) {
					return
				}
			}
		}
	}
}

// readText returns the text up to the next line feed, which is several lines if they end in carriage returns.
func readText(in *bufio.Reader) (string, error) {
	data, end := readLine(in)
	if end != nil && !errors.Is(end, io.EOF) {
		return "", end
	}
	text, err := textfile.Accept(string(data))
	if err != nil {
		return "", err
	}
	return textfile.Unwrap(text), end
}

// readLine is ReadBytes that gives up with bufio.ErrBufferFull on a line that no command could fill.
func readLine(in *bufio.Reader) ([]byte, error) {
	var line []byte
	for {
		part, err := in.ReadSlice('\n')
		line = append(line, part...)
		if !errors.Is(err, bufio.ErrBufferFull) || len(line) > grammar.MaxLine {
			return line, err
		}
	}
}

func scriptError(err error, line int) error {
	p := view.Problem{Line: line, Message: view.Say("doc.unreadable", view.Text(err.Error()))}
	if problems, ok := errors.AsType[view.Problems](err); ok {
		p.Line, p.Message = line+max(0, problems[0].Line-1), problems[0].Message
	} else if errors.Is(err, bufio.ErrBufferFull) {
		p.Message = view.Say("limit.command", view.Number(grammar.MaxCommand))
	} else if errors.Is(err, textfile.ErrEncoding) {
		p.Message = view.Say("doc.encoding")
	}
	return view.Problems{p}
}
