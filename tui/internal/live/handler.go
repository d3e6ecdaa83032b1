package live

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/page"
	"engage/tui/internal/text"
)

// A request is an HTTP request that came with a link's token.
type request struct {
	*http.Request
	token string
	lang  text.Language
}

// A failure is an error with a status of its own.
type failure struct {
	status int
	why    view.Message
}

func (f failure) Error() string { return f.why.String() }

// errNoLink is answered with the same bytes, whatever was asked and in whichever language.
var errNoLink = errors.New("no such link")

type route struct {
	method string
	serve  func(http.ResponseWriter, request) error
}

// route stands in for a ServeMux, whose redirects and 405s would answer before the token is checked.
func (s *Server) route(name string) (route, bool) {
	r, ok := map[string]route{
		"":       {http.MethodGet, s.servePage},
		"state":  {http.MethodGet, s.serveState},
		"events": {http.MethodGet, s.serveEvents},
		"log":    {http.MethodGet, s.serveLog},
		"do":     {http.MethodPost, s.serveDo},
		"ask":    {http.MethodPost, s.serveAsk},
	}[name]
	return r, ok
}

func (s *Server) handle(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", "default-src 'none'")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("X-Robots-Tag", "noindex")
	// Some tunnels strip their own prefix from the path, and others leave it on.
	token, name, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(r.URL.Path, s.prefix+"/"), "/"), "/")
	asked := request{r, token, s.languageOf(r)}
	if err := s.dispatch(w, asked, name); err != nil {
		writeError(w, asked, err)
	}
}

func (s *Server) dispatch(w http.ResponseWriter, r request, name string) error {
	route, ok := s.route(name)
	if !ok {
		return errNoLink
	}
	err := s.visit(r.token, func(l *link) error {
		r.lang = r.lang.In(s.now.Snapshot.System())
		if !l.limiter.Allow() {
			return failure{http.StatusTooManyRequests, view.Say("serve.too_fast")}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if r.Method != route.method && (r.Method != http.MethodHead || route.method != http.MethodGet) {
		w.Header().Set("Allow", route.method)
		return failure{http.StatusMethodNotAllowed, view.Say("serve.method", view.Text(route.method))}
	}
	return route.serve(w, r)
}

// visit calls use with a token's link, as it is at the host's present moment. A stranger's request never
// reaches the host.
func (s *Server) visit(token string, use func(*link) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.find(token) == nil {
		return errNoLink
	}
	s.catchUp()
	l := s.find(token)
	if l == nil {
		return errNoLink
	}
	return use(l)
}

func (s *Server) languageOf(r *http.Request) text.Language {
	if lang, ok := text.ParseLanguage(r.URL.Query().Get("lang")); ok {
		return lang
	}
	const longest = 256
	accepted := r.Header.Get("Accept-Language")
	tags, _, _ := language.ParseAcceptLanguage(accepted[:min(len(accepted), longest)]) // A bad header names no language.
	for _, tag := range tags {
		if lang, ok := text.ParseLanguage(tag.String()); ok {
			return lang
		}
	}
	return text.Languages[max(0, slices.Index(text.Languages, s.config.Language.Plain()))]
}

func (s *Server) livePage(lang text.Language) []byte {
	var out bytes.Buffer
	_ = page.WriteLive(&out, lang.In(s.host.Now().Snapshot.System())) // Writing to a buffer cannot fail.
	return out.Bytes()
}

func (s *Server) servePage(w http.ResponseWriter, r request) error {
	w.Header().Set("Content-Security-Policy", page.Policy())
	write(w, http.StatusOK, "text/html; charset=utf-8", s.pages(r.lang))
	return nil
}

func (s *Server) serveState(w http.ResponseWriter, r request) error {
	var now *edition
	err := s.visit(r.token, func(l *link) error {
		now = l.edition
		return nil
	})
	if err == nil {
		write(w, http.StatusOK, jsonType, now.in(r.lang))
	}
	return err
}

// serveLog answers with the steps before ?before=N, or else with the last ones.
func (s *Server) serveLog(w http.ResponseWriter, r request) error {
	for {
		var known chronicle
		err := s.visit(r.token, func(*link) error {
			known = s.chronicle
			return nil
		})
		if err != nil {
			return err
		}
		to := len(known.public)
		if query := r.URL.Query(); query.Has("before") {
			before, err := strconv.Atoi(query.Get("before"))
			if err != nil || before < 0 {
				return errUnreadable()
			}
			to = min(to, before)
		}
		from := max(0, to-stepsInPage)
		if steps, ok := known.readBack(s.host, from, to); ok {
			writeJSON(w, http.StatusOK, wordLog(r.lang, from, steps))
			return nil
		}
	}
}

func (s *Server) serveDo(w http.ResponseWriter, r request) error {
	o, err := readBody[order](w, r, s.limits.body)
	if err != nil {
		return err
	}
	after, held, err := s.act(r.token, o)
	if err != nil {
		return err
	}
	status := http.StatusOK
	if held {
		status = http.StatusAccepted
	}
	write(w, status, jsonType, after.in(r.lang))
	return nil
}

func (s *Server) serveAsk(w http.ResponseWriter, r request) error {
	ask, err := readBody[askRequest](w, r, s.limits.body)
	if err != nil {
		return err
	}
	var seat combat.Seat
	err = s.visit(r.token, func(l *link) error {
		seat = l.seat
		return l.maySpeak()
	})
	if err != nil {
		return err
	}
	reply, err := answerAsk(r.lang, seat, ask)
	if err == nil {
		writeJSON(w, http.StatusOK, reply)
	}
	return err
}

func readBody[T order | askRequest](w http.ResponseWriter, r request, most int) (body T, err error) {
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(most)))
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return body, failure{http.StatusRequestEntityTooLarge, view.Say("serve.too_large", view.Number(most))}
	}
	if err != nil || json.Unmarshal(data, &body) != nil {
		return body, errUnreadable()
	}
	return body, nil
}

func errUnreadable() error { return failure{http.StatusBadRequest, view.Say("serve.unreadable")} }

const jsonType = "application/json"

type errorReply struct {
	Error string `json:"error"`
}

func writeError(w http.ResponseWriter, r request, err error) {
	status := http.StatusUnprocessableEntity
	if own, ok := errors.AsType[failure](err); ok {
		status, err = own.status, &view.Refusal{Message: own.why}
	}
	switch {
	case errors.Is(err, errNoLink):
		write(w, http.StatusNotFound, "text/plain; charset=utf-8", []byte("404 Not Found\n"))
		return
	case errors.Is(err, combat.ErrNotTheSeats):
		status, err = http.StatusForbidden, refuse("serve.not_yours")
	case status == http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "1")
	}
	writeJSON(w, status, errorReply{r.lang.ForPlayers().Error(err)})
}

func writeJSON[T errorReply | askReply | logPage](w http.ResponseWriter, status int, body T) {
	data, _ := json.Marshal(body) // Plain data always encodes.
	write(w, status, jsonType, data)
}

func write(w http.ResponseWriter, status int, kind string, body []byte) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // An error only means that the client has gone.
}
