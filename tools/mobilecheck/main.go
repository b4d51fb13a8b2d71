// Command mobilecheck generates the Java and Objective-C bindings of platform/mobile, and checks that
// every call that the hosts make into them exists. It needs no SDK. Run it from the top of the repository.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const engine = "github.com/hajimehoshi/ebiten/v2"

func main() {
	log.SetFlags(0)
	log.SetPrefix("mobilecheck: ")
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	scratch, err := os.MkdirTemp("", "homeward-bindings")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	engineFolder, err := generate(scratch)
	if err != nil {
		return err
	}
	read := func(path ...string) string {
		text, readErr := os.ReadFile(filepath.Join(path...))
		err = errors.Join(err, readErr)
		return string(text)
	}
	// ebitenmobile adds the views to the bindings, from these templates.
	views, java := filepath.Join(engineFolder, "cmd/ebitenmobile/_files"), filepath.Join(scratch, "java/org/homeward")
	android := checkJava(read("platform/android/app/src/main/java/org/homeward/game/MainActivity.java"), map[string]string{
		"Mobile":           read(java, "mobile/Mobile.java"),
		"App":              read(java, "mobile/App.java"),
		"Host":             read(java, "mobile/Host.java"),
		"Ebitenmobileview": read(java, "ebitenmobileview/Ebitenmobileview.java"),
		"Seq":              read(scratch, "java/go/Seq.java"),
		"EbitenView":       read(views, "EbitenView.java"),
	})
	controller := strings.ReplaceAll(read(views, "EbitenViewController.h"), "{{.PrefixUpper}}", "Mobile")
	ios := checkObjC(read("platform/ios/main.m"), read(scratch, "src/gobind/Mobile.objc.h")+controller)
	if err != nil {
		return err
	}
	fmt.Printf("Android: %s\niOS: %s\n", strings.Join(android.found, " "), strings.Join(ios.found, " "))
	return errors.Join(append(android.faults, ios.faults...)...)
}

// generate writes the bindings to a folder, and returns where the engine's source is.
func generate(folder string) (engineFolder string, err error) {
	output := func(env []string, program string, args ...string) string {
		command := exec.Command(program, args...)
		command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
		out, runErr := command.Output()
		if err == nil && runErr != nil {
			err = fmt.Errorf("%s %s: %w", program, strings.Join(args, " "), runErr)
		}
		return strings.TrimSpace(string(out))
	}
	// The generator is built for this machine, and then reads the packages as Android has them.
	gobind := output(nil, "go", "tool", "-n", "gobind")
	output([]string{"GOOS=android", "CGO_ENABLED=0"}, gobind, "-lang=java,objc", "-javapkg=org.homeward", "-outdir="+folder,
		"homeward/platform/mobile", engine+"/mobile/ebitenmobileview")
	engineFolder = output(nil, "go", "list", "-m", "-f", "{{.Dir}}", engine)
	return engineFolder, err
}
