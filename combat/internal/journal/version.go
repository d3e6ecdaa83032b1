package journal

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"engage/combat/view"
)

// Version is the newest format that can be read, and the one that is written.
const Version = 3

// firstSealed is the format from which every line has a checksum.
const firstSealed = 2

// signature starts a line that names a format, in every version: the header, or a seam.
var signature = regexp.MustCompile(`^\x{FEFF}?\s*\{\s*"engage"\s*:\s*(\d*)`)

// seamLine says that the lines from here on have the present format.
func seamLine() []byte { return fmt.Appendf(nil, `{%q:%d}`, seamKind, Version) }

// tooNew returns a refusal if a line names a newer format. The rest of such a line cannot be checked.
func (j *Journal) tooNew(line []byte) view.Message {
	at := signature.FindSubmatchIndex(line)
	if at == nil {
		return view.Message{}
	}
	named := string(line[at[2]:at[3]])
	if version, _ := strconv.Atoi(named); version <= Version { // an overflow gives the largest int
		return view.Message{}
	}
	key := "save.newer"
	for known := firstSealed; known <= Version; known++ {
		if _, ok := j.sum.verify(slices.Concat(line[:at[2]], []byte(strconv.Itoa(known)), line[at[3]:])); ok {
			key = "save.newer_by_edit"
		}
	}
	return view.Say(key, view.Text(fmt.Sprintf("%.20s", named)), view.Number(Version))
}

// IsNewer reports whether err is the refusal of a save that needs a newer program.
func IsNewer(err error) bool {
	problems, ok := errors.AsType[view.Problems](err)
	return ok && len(problems) == 1 && slices.Contains([]string{"save.newer", "save.newer_by_edit"}, problems[0].Message.Text)
}

func withoutBOM(line []byte) []byte { return bytes.TrimPrefix(line, []byte("\uFEFF")) }
