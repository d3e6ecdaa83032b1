package combat

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/view"
)

// maxRecoded is the size of the largest script that can be decoded as a whole.
const maxRecoded = 64 << 20

// A Line is one line of a script.
type Line struct {
	Number int // from 1
	Text   string
}

// Lines yields a script's lines but for blanks and comments, in any encoding that an encounter file
// may have. UTF-8 is passed on as each line arrives. An error is a view.Problems and ends the script.
func Lines(script io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		in := bufio.NewReader(script)
		for number, last := 0, false; !last; {
			text, err := readText(in)
			last = errors.Is(err, io.EOF)
			if err != nil && !last {
				yield(Line{}, scriptError(err, number+1))
				return
			}
			for line := range strings.Lines(text) {
				number++
				if !core.IsBlank(line) && !yield(Line{number, strings.TrimSpace(line)}, nil) {
					return
				}
			}
		}
	}
}

// readText returns the next line. If that is not UTF-8 it returns all the rest, because one line is too
// short to detect an encoding from.
func readText(in *bufio.Reader) (string, error) {
	data, end := readLine(in)
	switch {
	case end != nil && !errors.Is(end, io.EOF):
		return "", end
	case !bytes.ContainsFunc(data, func(r rune) bool { return r >= utf8.RuneSelf || r < ' ' && r != '\n' }):
		return string(data), end
	case !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0:
		var err error
		data, err = io.ReadAll(io.MultiReader(bytes.NewReader(data), io.LimitReader(in, maxRecoded)))
		if err != nil {
			return "", err
		}
		end = io.EOF
		if len(data) > maxRecoded {
			return "", view.Problems{{Message: view.Say("doc.too_large_mib", view.Number(maxRecoded>>20))}}
		}
	}
	text, err := doc.Decode(data)
	if err != nil {
		return "", err
	}
	return text, end
}

// readLine is ReadBytes that gives up with bufio.ErrBufferFull on a line that no command could fill.
func readLine(in *bufio.Reader) ([]byte, error) {
	var line []byte
	for {
		part, err := in.ReadSlice('\n')
		line = append(line, part...)
		if !errors.Is(err, bufio.ErrBufferFull) || len(line) > core.MaxLine {
			return line, err
		}
	}
}

func scriptError(err error, line int) error {
	p := view.Problem{Line: line, Message: view.Say("doc.unreadable", view.Text(err.Error()))}
	if problems, ok := errors.AsType[view.Problems](err); ok {
		p.Line, p.Message = line+max(0, problems[0].Line-1), problems[0].Message
	} else if errors.Is(err, bufio.ErrBufferFull) {
		p.Message = view.Say("limit.command", view.Number(core.MaxCommand))
	}
	return view.Problems{p}
}
