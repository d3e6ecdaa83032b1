package view

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
)

// MessageKind says how a Message is to be read.
type MessageKind uint8

// The kinds of message. The zero Message is empty text.
const (
	TextMessage   MessageKind = iota // Text is shown as it is
	NumberMessage                    // Number
	NameMessage                      // Text is a combatant's name
	PhraseMessage                    // Text is a catalogue key and Args fill its blanks
	ListMessage                      // Args are the items
)

// A Message is something to say, as data. It becomes a sentence only at the edge, so a fight
// saved in one language replays in another.
type Message struct {
	Kind   MessageKind
	Text   string
	Number int
	Args   []Message
}

// Say returns the catalogue's phrase for key, with args in its blanks.
func Say(key string, args ...Message) Message {
	return Message{Kind: PhraseMessage, Text: key, Args: args}
}

// Term returns the catalogue's word for one value of a family, such as status.dazed.
func Term[T ~string](family string, value T) Message { return Say(family + "." + string(value)) }

// Text returns text that no language changes: a user's words, or dice notation.
func Text(s string) Message { return Message{Text: s} }

// Number returns a whole number.
func Number(n int) Message { return Message{Kind: NumberMessage, Number: n} }

// Name returns a combatant's name.
func Name(name string) Message { return Message{Kind: NameMessage, Text: name} }

// List returns items to be joined as the language joins a list.
func List(items ...Message) Message { return Message{Kind: ListMessage, Args: items} }

// Texts returns a list of plain words.
func Texts[T ~string](words []T) Message {
	items := make([]Message, len(words))
	for i, w := range words {
		items[i] = Text(string(w))
	}
	return List(items...)
}

// Names returns a list of combatants' names.
func Names(names []string) Message {
	items := make([]Message, len(names))
	for i, name := range names {
		items[i] = Name(name)
	}
	return List(items...)
}

// Arg returns an argument. It is empty if m lacks it, as a line from an old or a damaged save may.
func (m Message) Arg(i int) Message {
	if i < len(m.Args) {
		return m.Args[i]
	}
	return Message{}
}

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool {
	return m.Kind == TextMessage && m.Text == "" || m.Kind == ListMessage && len(m.Args) == 0
}

// String returns the message in no language, as key(arg, arg), for tests and logs.
func (m Message) String() string {
	args := make([]string, len(m.Args))
	for i, a := range m.Args {
		args[i] = a.String()
	}
	switch {
	case m.Kind == NumberMessage:
		return strconv.Itoa(m.Number)
	case m.Kind == ListMessage:
		return "[" + strings.Join(args, ", ") + "]"
	case len(args) > 0:
		return m.Text + "(" + strings.Join(args, ", ") + ")"
	}
	return m.Text
}

type messageObject struct {
	Name string    `json:"name,omitempty"`
	Key  string    `json:"key,omitempty"`
	Args []Message `json:"args,omitempty"`
}

// MarshalJSON writes text as a string, a number as a number, a list as an array, a name as
// {"name"} and a phrase as {"key", "args"}.
func (m Message) MarshalJSON() ([]byte, error) {
	switch m.Kind {
	case NumberMessage:
		return json.Marshal(m.Number)
	case NameMessage:
		return json.Marshal(messageObject{Name: m.Text})
	case PhraseMessage:
		return json.Marshal(messageObject{Key: m.Text, Args: m.Args})
	case ListMessage:
		return json.Marshal(append([]Message{}, m.Args...))
	default:
		return json.Marshal(m.Text)
	}
}

// UnmarshalJSON reads what MarshalJSON writes.
func (m *Message) UnmarshalJSON(data []byte) error {
	*m = Message{}
	if len(data) == 0 {
		return errors.New("empty message")
	}
	switch data[0] {
	case '"':
		return json.Unmarshal(data, &m.Text)
	case '[':
		m.Kind = ListMessage
		return json.Unmarshal(data, &m.Args)
	case '{':
		var o messageObject
		err := json.Unmarshal(data, &o)
		*m = Say(o.Key, o.Args...)
		if o.Key == "" {
			*m = Name(o.Name)
		}
		return err
	default:
		m.Kind = NumberMessage
		return json.Unmarshal(data, &m.Number)
	}
}
