package live

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"sync"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/host"
	"engage/tui/internal/page"
	"engage/tui/internal/text"
)

// A state is what a page is sent.
type state struct {
	Revision int64           `json:"revision"`
	Snapshot json.RawMessage `json:"snapshot"`
	Frame    page.Frame      `json:"frame"`
	logPage
	Waiting string     `json:"waiting"` // the PCs who are awaited
	Seat    *seatState `json:"seat,omitempty"`
	Notice  string     `json:"notice,omitempty"` // what became of the seat's command that waited for the GM
}

// A logPage is a stretch of the players' log.
type logPage struct {
	Log     []page.Step `json:"log"`
	First   int         `json:"first"` // how many steps come before it
	Earlier bool        `json:"earlier"`
}

func wordLog(lang text.Language, first int, steps [][]view.Entry) logPage {
	worded := logPage{Log: make([]page.Step, len(steps)), First: first, Earlier: first > 0}
	for i, lines := range steps {
		worded.Log[i] = page.NewStep(lang, lines)
	}
	return worded
}

// A tableView is the part of a state that every link shares.
type tableView struct {
	word   func(text.Language) state
	digest string
}

// An edition is a link's state at one revision, as JSON.
type edition struct{ in func(text.Language) []byte }

// judgedIn is the language in which states are compared. What is compared is what would be sent, so
// nothing that a link is not shown can move its revision.
const judgedIn = text.English

// catchUp brings every link to the host's present moment. The host is held only to read the new steps.
func (s *Server) catchUp() { s.catchUpAfter(nil) }

// catchUpAfter is catchUp after a step of this link's own, whose receipt must outlast that step.
func (s *Server) catchUpAfter(actor *link) {
	if s.closed {
		return
	}
	before, save := s.now, ""
	s.host.Read(func(now host.Moment, fight *combat.Fight) {
		s.now, save = now, fight.Path()
		s.chronicle.catchUp(now, fight)
	})
	if save != s.file.save {
		s.keepLinks()
		defer s.tellGM()
	}
	if s.now == before {
		return
	}
	s.seatPCs(s.table == nil || s.now.Rewrites != before.Rewrites) // a save may be amended while it is not served
	table := s.viewTable()
	if s.table != nil && table.digest != s.table.digest {
		for _, l := range s.links {
			if l != actor {
				l.lapse()
			}
		}
	}
	s.table = table
	s.publish()
}

func (s *Server) viewTable() *tableView {
	var awaited []view.Message
	for _, l := range s.links[1:] {
		l.awaited = l.open && l.seat.Awaited()
		if l.awaited {
			awaited = append(awaited, view.Name(l.seat.Name()))
			// The GM must not be told to wait for a player who is only shown their turn ahead of a secret one.
			l.awaited = !s.now.Snapshot.PausedInSecret() || s.now.Snapshot.Prompt().Who == l.PC
		}
	}
	players, snapshot := s.now.Snapshot.Players(), s.now.Snapshot.PlayersJSON(s.chronicle.counted)
	first, latest := s.chronicle.earlier(), s.chronicle.latest
	word := perLanguage(func(lang text.Language) state {
		lang = lang.In(players.System)
		return state{
			Snapshot: snapshot, Frame: page.NewFrame(lang, players.Heading, page.InOrder(players.Heading, players.Figures, players.Order)),
			logPage: wordLog(lang, first, latest), Waiting: lang.Say(view.List(awaited...)),
		}
	})
	return &tableView{word, digest(word(judgedIn))}
}

// publish gives a new revision to each link whose state has changed, and sends it to its pages.
func (s *Server) publish() {
	var changed []*link
	for _, l := range s.links {
		if l.open && l.revise(s.table, s.now.Snapshot.System()) {
			changed = append(changed, l)
		}
	}
	if slices.ContainsFunc(s.links, func(l *link) bool { return l.Revision > l.reserved }) {
		s.keepLinks()
	}
	for _, l := range changed {
		for pages := range l.streams {
			pages.offer(l.edition)
		}
	}
	s.tellGM()
}

// revise reports whether the link has a new edition.
func (l *link) revise(table *tableView, system view.System) bool {
	isSeat, seat, standing, silenced := l.isSeat(), l.seat, l.standing, l.Silenced
	own := perLanguage(func(lang text.Language) state {
		if !isSeat {
			return state{}
		}
		lang = lang.In(system)
		return state{Seat: new(wordSeat(lang, seat, standing, silenced)), Notice: lang.Say(standing.notice)}
	})
	if shown := table.digest + digest(own(judgedIn)); shown != l.Digest {
		l.Revision, l.Digest = l.Revision+1, shown
	} else if l.edition != nil {
		return false
	}
	revision := l.Revision
	l.edition = &edition{perLanguage(func(lang text.Language) []byte {
		whole := table.word(lang)
		whole.Revision, whole.Seat, whole.Notice = revision, own(lang).Seat, own(lang).Notice
		data, _ := json.Marshal(whole) // Plain data always encodes.
		return data
	})}
	return true
}

func digest(s state) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(s) // Plain data always encodes.
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// perLanguage wraps word so that it runs at most once for each of text.Languages, and only on demand.
func perLanguage[T any](word func(text.Language) T) func(text.Language) T {
	worded := make([]func() T, len(text.Languages))
	for i, lang := range text.Languages {
		worded[i] = sync.OnceValue(func() T { return word(lang) })
	}
	return func(lang text.Language) T { return worded[max(0, slices.Index(text.Languages, lang.Plain()))]() }
}
