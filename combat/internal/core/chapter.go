package core

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/narrow"
)

// chapters lists the parts of a game in order (9.8).
var chapters = []view.Chapter{view.Opening, view.Middle, view.Climax, view.Backtracking, view.Ending}

// chapterNames holds what scenarios call each chapter, folded. Any Chinese script matches.
var chapterNames = map[view.Chapter][]string{
	view.Opening:      {"opening", "オープニング", "开场", "开幕", "序幕", "导入"},
	view.Middle:       {"middle", "ミドル", "中盘", "中场", "中段", "中间阶段"},
	view.Climax:       {"climax", "クライマックス", "高潮"},
	view.Backtracking: {"backtrack", "バックトラック", "回归", "迴归", "回溯"},
	view.Ending:       {"ending", "エンディング", "结局", "结尾", "终幕", "尾声"},
}

var (
	// chapterCodes holds the abbreviations under which scenarios number their scenes.
	chapterCodes = map[string]view.Chapter{"OP": view.Opening, "MD": view.Middle, "CL": view.Climax, "ED": view.Ending}
	// sceneCode matches two capitals that are set off as in "OP-01", "MD2" and "ED: Home", so that Ed's Diner is no ending.
	sceneCode = lazy.Regexp(`^([A-Z]{2}) ?(?:[-_:\])】\d①-⑳]|$)`)
)

// chapterOfTitle returns the chapter with whose name or code a title starts, or "". An English name must be a whole word,
// so that Middleton is no chapter.
func chapterOfTitle(title string) view.Chapter {
	title = strings.TrimLeftFunc(strings.Map(narrow.Rune, title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if code := sceneCode().FindStringSubmatch(title); code != nil {
		return chapterCodes[code[1]]
	}
	title = words.OneScript(words.Fold(title))
	for _, chapter := range chapters {
		for _, name := range chapterNames[chapter] {
			rest, starts := strings.CutPrefix(title, words.OneScript(name))
			next, _ := utf8.DecodeRuneInString(rest)
			if starts && (name != string(chapter) || !unicode.Is(unicode.Latin, next)) {
				return chapter
			}
		}
	}
	return ""
}

func isBefore(a, b view.Chapter) bool { return slices.Index(chapters, a) < slices.Index(chapters, b) }

// startsChapter returns the chapter that the scene itself gives, or "".
func (s Scene) startsChapter() view.Chapter {
	if s.Chapter != "" {
		return s.Chapter
	}
	return chapterOfTitle(s.Title)
}

// ChapterOf returns the chapter of the scene with this index: its own, or else the last one given before it.
func (s *State) ChapterOf(i int) view.Chapter {
	for ; i >= 0; i-- {
		if chapter := s.Setup.Scenes[i].startsChapter(); chapter != "" {
			return chapter
		}
	}
	return ""
}

// Chapter returns the chapter under way, or "".
func (s *State) Chapter() view.Chapter { return s.scene().Chapter }

// BeforeClimax reports whether the climax is still to come. Without chapters, it is the last scene.
func (s *State) BeforeClimax() bool {
	return isBefore(s.Chapter(), view.Climax) && (s.Chapter() != "" || s.ScenesBeforeWindUp())
}

// PastClimax reports whether the game has got to backtrack or the ending.
func (s *State) PastClimax() bool { return isBefore(view.Climax, s.Chapter()) }

// ScenesBeforeWindUp reports whether a scene is still to be played before the game's own steps after the last fight.
func (s *State) ScenesBeforeWindUp() bool {
	i := s.nextScene()
	return i >= 0 && !s.PastClimax() && s.ChapterOf(i) != view.Ending
}

// sceneComesNext reports whether a GM would now go on to a planned scene, rather than wind the game up first.
func (s *State) sceneComesNext() bool {
	return s.nextScene() >= 0 && !s.Game.Scenes.WindingUp(s) && (s.ScenesBeforeWindUp() || !s.Game.Scenes.OwesWindUp(s))
}

// placeInPlan returns the index at which a new scene belongs: at the end of its chapter, or else of the plan.
func (s *State) placeInPlan(scene Scene) int {
	chapter := cmp.Or(scene.startsChapter(), view.Ending)
	for i := s.Setup.Scene; i < len(s.Setup.Scenes); i++ {
		if s.Setup.Scenes[i].IsAhead() && isBefore(chapter, s.ChapterOf(i)) {
			return i
		}
	}
	return len(s.Setup.Scenes)
}
