//go:build !js

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/chromedp/chromedp"

	"homeward/tools/release"
)

func wasm() release.Target { return release.Target{OS: "js", Arch: "wasm"} }

// againInBrowser builds this program for the browser, and runs it there with the same arguments.
// If it is traced, the CPU time of the frames that it marks is printed too.
func againInBrowser(traced bool) error {
	return withScratch(func(folder string) error {
		program := filepath.Join(folder, "frames")
		if _, err := wasm().Go("build", "-o", program, "homeward/tools/frames"); err != nil {
			return err
		}
		ran, err := browse(program, os.Args, traced)
		if fmt.Print(ran.Output); err != nil || !traced {
			return err
		}
		fmt.Println()
		return printTable(costliest(ran.marks))
	})
}

func launchInBrowser(program string) (time.Duration, error) {
	ran, err := browse(program, []string{"first"}, false)
	return time.Duration(ran.FirstOutput * float64(time.Millisecond)), err
}

// outcome is what a program did on the page. FirstOutput counts milliseconds from the end of its download.
type outcome struct {
	Output      string
	FirstOutput float64
	Status      int
	marks       []mark
}

const runner = `(async () => {
	const ran = {Output: "", FirstOutput: 0, Status: 0}, go = new Go();
	const program = await (await fetch("program")).arrayBuffer(), start = performance.now();
	fs.writeSync = (_, bytes) => {
		ran.FirstOutput ||= performance.now() - start;
		ran.Output += new TextDecoder().decode(bytes);
		return bytes.length;
	};
	window.watchInsets = () => {};
	go.argv = %s;
	go.exit = status => ran.Status = status;
	await go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
	return ran;
})()`

// browse runs a program to its end in a new headless Chromium, which draws in software.
func browse(program string, args []string, traced bool) (ran outcome, err error) {
	root, rootErr := wasm().Go("env", "GOROOT")
	argv, argvErr := json.Marshal(args)
	if err := errors.Join(rootErr, argvErr); err != nil {
		return ran, err
	}
	site := http.NewServeMux()
	site.Handle("/wasm_exec.js", http.FileServer(http.Dir(filepath.Join(root, "lib", "wasm"))))
	site.HandleFunc("/program", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, program) })
	site.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!DOCTYPE html><script src="wasm_exec.js"></script><body>`) // the browser reports a failure
	})
	server := httptest.NewServer(site)
	defer server.Close()

	allocator, stop := chromedp.NewExecAllocator(context.Background(), slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it refuses to start as root otherwise
	})...)
	defer stop()
	tab, closeTab := chromedp.NewContext(allocator)
	defer closeTab()
	if err := chromedp.Do(tab, chromedp.EmulateViewport(width, height), chromedp.Navigate(server.URL)); err != nil {
		return ran, err
	}
	run := func() (err error) {
		ran, err = chromedp.Run(tab, chromedp.Evaluate[outcome](fmt.Sprintf(runner, argv), chromedp.EvalAwaitPromise))
		return err
	}
	if traced {
		ran.marks, err = marksDuring(tab, run)
	} else {
		err = run()
	}
	if err == nil && ran.Status != 0 {
		err = fmt.Errorf("in the browser: exit status %d", ran.Status)
	}
	return ran, err
}
