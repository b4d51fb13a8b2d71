//go:build !js

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// marker has work only in a browser.
type marker struct{}

func (marker) begin()    {}
func (marker) end(stall) {}

// mark is one that a marker has left in the trace. Its times are the clock's and the thread's, in microseconds.
type mark struct {
	Name  string `json:"name"`
	Clock int64  `json:"ts"`
	CPU   int64  `json:"tts"`
}

// marksDuring returns, in order, those that a page makes while some work runs.
func marksDuring(tab context.Context, work func() error) ([]mark, error) {
	var events []json.RawMessage
	complete := make(chan *tracing.EventTracingComplete, 1)
	listenErr := chromedp.Listen(tab, func(event any) {
		switch event := event.(type) {
		case *tracing.EventDataCollected:
			for _, value := range event.Value {
				events = append(events, json.RawMessage(value))
			}
		case *tracing.EventTracingComplete:
			complete <- event
		}
	})
	_, err := chromedp.Call(tab, tracing.Start, tracing.StartParams{
		TraceConfig: &tracing.TraceConfig{IncludedCategories: []string{"blink.user_timing"}, ExcludedCategories: []string{"*"}},
	})
	if err := errors.Join(listenErr, err); err != nil {
		return nil, err
	}
	workErr := work()
	_, err = chromedp.Call(tab, tracing.End, cdp.Empty{})
	if err := errors.Join(workErr, err); err != nil {
		return nil, err
	}
	select {
	case <-tab.Done():
		return nil, tab.Err()
	case end := <-complete:
		if end.DataLossOccurred {
			return nil, errors.New("the browser's trace is full: choose fewer tours")
		}
	}
	var marks []mark
	for _, event := range events {
		var m mark
		if err := json.Unmarshal(event, &m); err != nil {
			return nil, err
		}
		if m.Name == beginMark || strings.Contains(m.Name, "\t") {
			marks = append(marks, m)
		}
	}
	slices.SortStableFunc(marks, func(a, b mark) int { return cmp.Compare(a.Clock, b.Clock) })
	return marks, nil
}

// costliest returns a table of the frames of each tour that took most of the page's CPU time.
func costliest(marks []mark) (rows []string) {
	var tours []string
	frames := map[string][]mark{}
	for i, m := range marks {
		if tour, _, ends := strings.Cut(m.Name, "\t"); ends && i > 0 {
			if frames[tour] == nil {
				tours = append(tours, tour)
			}
			frames[tour] = append(frames[tour], mark{Name: m.Name, CPU: m.CPU - marks[i-1].CPU})
		}
	}
	rows = []string{"tour\tafter the shot\ttick\tms on the CPU, with the engine's"}
	for _, tour := range tours {
		slices.SortFunc(frames[tour], func(a, b mark) int { return cmp.Compare(b.CPU, a.CPU) })
		for _, f := range frames[tour][:min(listedFrames, len(frames[tour]))] {
			rows = append(rows, fmt.Sprintf("%s\t%.1f", f.Name, milliseconds(time.Duration(f.CPU)*time.Microsecond)))
		}
	}
	return rows
}
