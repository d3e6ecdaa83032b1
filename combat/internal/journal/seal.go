package journal

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"hash/crc32"
)

const (
	sealStart = `,"sum":"`
	sealEnd   = `"}`
	sealSize  = len(sealStart) + 2*crc32.Size + len(sealEnd)
)

// A checksum is the CRC-32 of every sealed line so far, each without its seal. Since it runs on from
// line to line, it also notices a line that is missing, or that belongs to another fight.
type checksum uint32

func (c checksum) plus(data []byte) checksum {
	return checksum(crc32.Update(uint32(c), crc32.IEEETable, data))
}

func (c checksum) appendSeal(line []byte) []byte {
	var sum [crc32.Size]byte
	binary.BigEndian.PutUint32(sum[:], uint32(c))
	return append(hex.AppendEncode(append(line, sealStart...), sum[:]), sealEnd...)
}

// seal adds the checksum as the last member of a JSON object, given that c is the checksum so far. It may
// overwrite object.
func (c checksum) seal(object []byte) []byte {
	content := bytes.TrimSuffix(object, []byte("}"))
	return c.plus(content).appendSeal(content)
}

// verify reports whether a line is sealed as the one that follows c, and returns the checksum after it.
// An editor may have changed the spacing.
func (c checksum) verify(line []byte) (checksum, bool) {
	if next, ok := c.verifyExactly(bytes.TrimSpace(line)); ok {
		return next, true
	}
	return c.verifyExactly(compact(line))
}

func (c checksum) verifyExactly(line []byte) (checksum, bool) {
	content, sealed := cutSeal(line)
	next := c.plus(content)
	var seal [sealSize]byte
	return next, sealed && bytes.Equal(line[len(content):], next.appendSeal(seal[:0]))
}

func cutSeal(line []byte) (content []byte, sealed bool) {
	at := len(line) - sealSize
	if at < 0 || !bytes.HasPrefix(line[at:], []byte(sealStart)) {
		return nil, false
	}
	return line[:at], true
}

// unseal returns a JSON object of any format as it was before it was sealed.
func unseal(object []byte) []byte {
	object = compact(object)
	if content, sealed := cutSeal(object); sealed {
		return append(content, '}')
	}
	return object
}

// compact returns a copy without spacing, or nothing if that is no JSON.
func compact(line []byte) []byte {
	var b bytes.Buffer
	if json.Compact(&b, line) != nil {
		return nil
	}
	return b.Bytes()
}
