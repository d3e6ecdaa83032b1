package ui

import "context"

// A Task is long work that a layer does off the screen's goroutine, and shows as it goes.
type Task[T any] struct {
	Latest T                  // the result so far
	cancel context.CancelFunc // nil unless it is running
}

// Start stops any earlier work and begins this. Latest keeps its value until there is a new one. If the work
// fails, the layer is withdrawn and the error is shown.
func (t *Task[T]) Start(l Layer, work func(ctx context.Context, soFar func(T)) (T, error)) Action {
	t.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	reports := make(chan report[T])
	tell := func(r report[T]) {
		select {
		case reports <- r:
		case <-ctx.Done():
		}
	}
	go func() {
		defer close(reports)
		result, err := work(ctx, func(soFar T) { tell(report[T]{result: soFar}) })
		tell(report[T]{result, true, err})
	}()
	return t.listen(ctx, l, reports)
}

// A report is the result so far or, with done, how the work ended.
type report[T any] struct {
	result T
	done   bool
	err    error
}

func (t *Task[T]) listen(ctx context.Context, l Layer, reports <-chan report[T]) Job {
	return func() Action {
		r := <-reports
		return Resume(l, func(Env) Action {
			switch {
			case ctx.Err() != nil: // it was stopped, and other work may be running
				return nil
			case r.err != nil:
				t.Stop()
				return Sequence{Withdraw(l), Fail(r.err)}
			}
			t.Latest = r.result
			if r.done {
				t.Stop()
				return nil
			}
			return t.listen(ctx, l, reports)
		})
	}
}

// Running reports whether the work has neither ended nor been stopped.
func (t *Task[T]) Running() bool { return t.cancel != nil }

// Stop cancels the work, and keeps the result so far.
func (t *Task[T]) Stop() {
	if t.Running() {
		t.cancel()
		t.cancel = nil
	}
}

// Close makes a layer that embeds the task stop it when it closes.
func (t *Task[T]) Close(Env) Action {
	t.Stop()
	return nil
}
