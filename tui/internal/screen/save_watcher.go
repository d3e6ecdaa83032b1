package screen

import (
	"io/fs"
	"os"
	"time"
)

const keepEvery = time.Second

// saveTouched wakes the screen, so that keepFights runs although no key was pressed.
type saveTouched struct{}

func (saveTouched) isAction() {}

// watchSave waits for the save to be touched. It waits off the screen's goroutine, so that an idle
// screen draws nothing.
func (a *app) watchSave() {
	before := a.statSave()
	a.do(job(func() action {
		// It gives up now and then, so that it does not outlive the screen for long.
		for range time.Minute / keepEvery {
			time.Sleep(keepEvery)
			if touched(before, a.statSave()) {
				break
			}
		}
		return saveTouched{}
	}))
}

// statSave returns nil if there is no save.
func (a *app) statSave() fs.FileInfo {
	if path := a.savePath.Load(); path != nil {
		if info, err := os.Stat(*path); err == nil {
			return info
		}
	}
	return nil
}

func touched(before, now fs.FileInfo) bool {
	if before == nil || now == nil {
		return before != now
	}
	return !os.SameFile(before, now) || before.Size() != now.Size() || !before.ModTime().Equal(now.ModTime())
}

// keepFights moves any open fight whose file is lost to a new one, and writes its tray. It runs after every message.
func (a *app) keepFights() {
	var path string
	for _, l := range a.layers {
		if p, ok := l.(*fightPage); ok {
			a.do(p.save.keep(a.settings.Language))
			path = p.save.path()
			if err := p.trayFile.keep(p.view.tray, path); !p.save.unsaved() { // or else the header tells of worse
				a.do(failIf(err))
			}
		}
	}
	a.savePath.Store(&path)
}
