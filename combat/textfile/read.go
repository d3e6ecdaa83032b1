package textfile

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"engage/combat/view"
)

// Read returns the text of a regular file of at most limit bytes. Its error is view.Problems.
func Read(path string, limit int64) (string, error) {
	file, err := Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return ReadAll(file.SectionReader, limit)
}

// A File is a regular file that is open for reading.
type File struct {
	*io.SectionReader
	file *os.File
}

// Open refuses anything but a regular file, because opening a pipe would wait for a writer. Its error is
// view.Problems.
func Open(path string) (File, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return File{}, describe(err)
	case info.IsDir():
		return File{}, refuse("doc.folder")
	case !info.Mode().IsRegular():
		return File{}, refuse("doc.not_regular")
	}
	file, err := os.Open(path)
	if err != nil {
		return File{}, describe(err)
	}
	return File{io.NewSectionReader(file, 0, info.Size()), file}, nil
}

// Close has no error to report, since nothing was written.
func (f File) Close() { _ = f.file.Close() }

// ReadAll returns the text of some content of at most limit bytes. Its error is view.Problems.
func ReadAll(content *io.SectionReader, limit int64) (string, error) {
	if content.Size() > limit {
		return "", TooLarge(limit)
	}
	data, err := io.ReadAll(content)
	if err != nil {
		return "", describe(err)
	}
	return Decode(data)
}

// HasContent reports whether path is a regular file that is not empty.
func HasContent(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}

func refuse(key string, args ...view.Message) view.Problems {
	return view.Problems{{Message: view.Say(key, args...)}}
}

// TooLarge says that a file is over a limit in bytes.
func TooLarge(limit int64) view.Problems {
	if limit >= 1<<20 {
		return refuse("doc.too_large_mib", view.Number(int(limit>>20)))
	}
	return refuse("doc.too_large_kib", view.Number(int(limit>>10)))
}

func describe(err error) view.Problems {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return refuse("doc.missing")
	case errors.Is(err, fs.ErrPermission):
		return refuse("doc.permission")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return refuse("doc.unreadable", view.Text(err.Error()))
}
