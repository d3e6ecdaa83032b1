package core

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"engage/combat/internal/grammar"
	"engage/combat/internal/lazy"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// These marks take the place of NAMES: one says that a speaker rolls for nobody, and the other forgets a match.
const (
	nobodyMark = "-"
	forgetMark = "?"
)

// handoutLabel matches the number that tables put before a PC's name, as in "PC1 Rin" and "【HO②】Rin", once it is folded.
var handoutLabel = lazy.Regexp(`^[\[(【]?(?:pc|ho) ?[1-9①-⑨][\])】]?[ :_./-]*`)

// A Voice is whom a speaker in a chat rolls for. The zero Voice rolls for nobody.
type Voice struct {
	IDs  []view.ID `json:"ids,omitempty"`
	Side view.Side `json:"side,omitempty"` // the whole side, including those who join later
}

func (v Voice) rollsFor(u Unit) bool { return u.Side() == v.Side || slices.Contains(v.IDs, u.ID) }

func speakerKey(text string) string {
	return strings.Join(strings.Fields(words.Fold(words.Clean(text))), " ")
}

// SpeakerLine writes the command that matches a speaker to a name, or to nobody if the name is empty.
func SpeakerLine(speaker, name string) string {
	whom := nobodyMark
	if name != "" {
		whom = grammar.Quote(name)
	}
	return "speaker " + whom + " " + grammar.InQuotes(words.Clean(speaker))
}

func guideSpeaker(g *Guide) string {
	u := g.Selected()
	return SpeakerLine(g.Text(view.Say("ask.speaker", u.Said()), false), u.Name())
}

func matchSpeaker(c *Call) Effect {
	mark := Maybe(c, forgetMark)
	var voice Voice
	if mark == "" {
		voice = c.voice()
	}
	text, complaint := schema.ParseName(c.value(len(c.cmd.Args) - c.at).Text)
	c.FailOn(complaint)
	if text == "" {
		c.Fail("file.no_name")
	}
	return func() {
		all := map[string]Voice{}
		maps.Copy(all, c.Setup.Speakers)
		all[speakerKey(text)] = voice
		switch names := c.namesWhere(voice.rollsFor); {
		case mark == forgetMark:
			delete(all, speakerKey(text))
			c.LogGM("log.speaker_forgotten", view.Text(text))
		case voice.Side != "":
			c.LogGM("log.speaker_side", view.Text(text), view.Term("side", voice.Side))
		case names == nil:
			c.LogGM("log.speaker_ignored", view.Text(text))
		default:
			c.LogGM("log.speaker", view.Text(text), view.Texts(names))
		}
		c.EditSetup().Speakers = all
	}
}

func (c *Call) voice() Voice {
	t := c.peek()
	if t.Kind == grammar.Word && c.Named(t.Text).ID == 0 {
		side, isSide := words.Match(t.Text, []view.Side{view.PC, view.Enemy, view.Ally})
		isAlone := c.at+1 < len(c.cmd.Args) && !c.cmd.Args[c.at+1].Is(",")
		if isSide && isAlone || words.Fold(t.Text) == nobodyMark {
			c.at++
			return Voice{Side: side}
		}
	}
	return Voice{IDs: c.SeveralAnywhere()}
}

// forgetVoice removes a combatant from every speaker's match. A speaker who rolled for nobody else becomes unknown again.
func (d *Draft) forgetVoice(id view.ID) {
	for key, voice := range d.Setup.Speakers {
		i := slices.Index(voice.IDs, id)
		if i < 0 {
			continue
		}
		all := maps.Clone(d.Setup.Speakers)
		all[key] = Voice{IDs: slices.Concat(voice.IDs[:i], voice.IDs[i+1:])}
		if len(voice.IDs) == 1 {
			delete(all, key)
		}
		d.EditSetup().Speakers = all
	}
}

// Speakers returns whom a speaker in a chat rolls for, and whether that is more than a guess.
func (s *State) Speakers(text string) (names []string, sure bool) {
	key := speakerKey(text)
	if key == "" {
		return nil, false
	}
	if voice, stored := s.Setup.Speakers[key]; stored {
		return s.namesWhere(voice.rollsFor), true
	}
	called := func(matches func(name string) bool) []string {
		return s.namesWhere(func(u Unit) bool {
			sheet := u.Sheet.Common()
			return matches(speakerKey(sheet.Name)) || sheet.Alias != "" && matches(speakerKey(sheet.PublicName()))
		})
	}
	if names := s.namesWhere(func(u Unit) bool { return speakerKey(u.Name()) == key }); len(names) == 1 {
		return names, true
	}
	bare := cmp.Or(handoutLabel().ReplaceAllString(key, ""), key)
	for _, whole := range []string{key, bare} {
		if names := called(func(name string) bool { return name == whole }); len(names) == 1 {
			return names, true
		}
	}
	if mooks := s.namesWhere(func(u Unit) bool { return speakerKey(u.Sheet.Common().Group) == key }); mooks != nil {
		return mooks, true
	}
	if i := strings.IndexAny(bare, "([【〈<@/|"); i > 0 { // what follows is a note, such as the player's name or the erosion
		bare = strings.TrimSpace(bare[:i])
	}
	for _, matches := range []func(string) bool{
		func(name string) bool { return words.Key(name) == words.Key(bare) },
		func(name string) bool { return holdsName(bare, name) || holdsName(name, bare) },
		func(name string) bool { return strings.HasPrefix(name, bare) },
		func(name string) bool { return holdsName(key, name) },
	} {
		if names := called(matches); len(names) == 1 {
			return names, false
		} else if names != nil {
			break
		}
	}
	return nil, false
}

// holdsName reports whether whole contains part. In a script that has spaces, part must be whole words.
func holdsName(whole, part string) bool {
	spaced := func(s string) string {
		var b strings.Builder
		for _, r := range s {
			switch {
			case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul):
				b.WriteString(" " + string(r) + " ")
			case unicode.IsLetter(r) || unicode.IsDigit(r):
				b.WriteRune(r)
			default:
				b.WriteByte(' ')
			}
		}
		return " " + strings.Join(strings.Fields(b.String()), " ") + " "
	}
	part = spaced(part)
	return strings.TrimSpace(part) != "" && strings.Contains(spaced(whole), part)
}

func (s *State) namesWhere(test func(Unit) bool) (names []string) {
	for _, u := range s.Units {
		if test(u) {
			names = append(names, u.Name())
		}
	}
	return names
}
