package live

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"

	"engage/combat"
	"engage/combat/textfile"
	"engage/combat/view"
)

// keptLinks is the content of the file beside a save.
type keptLinks struct {
	Address string     `json:"address"`
	Links   []keptLink `json:"links"`
}

// A keptLink is what a link keeps through a restart.
type keptLink struct {
	PC       view.ID `json:"pc,omitempty"`
	JoinedAs string  `json:"joined_as,omitempty"`
	Token    string  `json:"token"`
	Silenced bool    `json:"silenced,omitempty"`
	Revision int64   `json:"revision"`
	Digest   string  `json:"digest,omitempty"` // of what Revision showed
}

// revisionsAhead is how many revisions the file reserves at a time. After a crash a link goes on from the
// last that was reserved, so none is used twice, and yet a step need not write the file.
const revisionsAhead = 10_000

// A linksFile is where the links were last written, and how that went.
type linksFile struct {
	save string // empty while the fight is in memory
	err  error
}

// LastAddress returns where a save was last served, so that phones find it again after a restart.
func LastAddress(savePath string) (string, bool) {
	kept := readLinks(savePath)
	_, _, ok := splitAddress(kept.Address)
	return kept.Address, ok
}

// readLinks returns nothing for a file that is missing or damaged: new links can always be made.
func readLinks(save string) (kept keptLinks) {
	path := combat.LinksFile(save)
	if info, err := os.Stat(path); save == "" || err != nil || !info.Mode().IsRegular() {
		return keptLinks{}
	}
	file, err := os.Open(path)
	if err != nil {
		return keptLinks{}
	}
	defer func() { _ = file.Close() }()
	if json.NewDecoder(io.LimitReader(file, 16<<20)).Decode(&kept) != nil {
		return keptLinks{}
	}
	return kept
}

func (k keptLink) sound() bool {
	const mostInJavaScript = 1 << 52
	return k.PC >= 0 && len(k.Token) >= 26 && k.Revision >= 0 && k.Revision < mostInJavaScript &&
		!slices.ContainsFunc([]byte(k.Token), func(b byte) bool { return (b < 'A' || b > 'Z') && (b < '2' || b > '7') })
}

func (s *Server) savePath() (path string) {
	s.host.With(func(fight *combat.Fight) { path = fight.Path() })
	return path
}

func (s *Server) restoreLinks() {
	kept := slices.DeleteFunc(readLinks(s.savePath()).Links, func(k keptLink) bool { return !k.sound() })
	if len(kept) == 0 || kept[0].PC != 0 {
		s.addLink(keptLink{})
	}
	for _, k := range kept {
		if s.linkOf(k.PC) == nil {
			s.addLink(k)
		}
	}
	s.keepLinks()
	if s.file.err != nil {
		// The file would offer the same revisions at the next start too, so its links cannot be used.
		for _, l := range s.links {
			l.renew()
		}
	}
}

// keepLinks writes the links beside the save, if there is one.
func (s *Server) keepLinks() {
	kept := keptLinks{Address: s.address}
	for _, l := range s.links {
		k := l.keptLink
		l.reserved = l.Revision + revisionsAhead
		if !s.closed {
			k.Revision, k.Digest = l.reserved, ""
		}
		kept.Links = append(kept.Links, k)
	}
	s.file = linksFile{save: s.savePath()}
	if s.file.save == "" {
		return
	}
	data, _ := json.Marshal(kept) // Plain data always encodes.
	path := combat.LinksFile(s.file.save)
	_ = os.Chmod(path, 0o600) // Replace keeps the mode of an earlier file, which a copy may have widened
	if err := textfile.Replace(path, append(data, '\n'), 0o600); err != nil {
		s.file.err = refuse("serve.unkept", view.Text(path), view.Text(cmp.Or(errors.Unwrap(err), err).Error()))
	}
}
