// Command web builds the game as a static site, and serves it on this machine. See docs/building.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("web: ")
	folder := flag.String("out", "dist/web", "write the site to this `folder`")
	serving := flag.Bool("serve", false, "then serve it on localhost")
	port := flag.Int("port", 8080, "the `port` to serve on; 0 picks a free one")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q; see -help", flag.Arg(0))
	}
	err := build(*folder, os.Stdout)
	if err == nil && *serving {
		err = serve(*folder, *port)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func serve(folder string, port int) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("localhost", strconv.Itoa(port)))
	if err != nil {
		return errors.Join(err, errors.New("choose another port with -port, or make serve PORT=8081"))
	}
	fmt.Printf("Play at http://localhost:%d/ (Ctrl-C stops the server)\n", listener.Addr().(*net.TCPAddr).Port)
	files := http.FileServer(http.Dir(folder))
	server := http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // so that a reload shows the latest build
		files.ServeHTTP(w, r)
	})}
	return server.Serve(listener)
}
