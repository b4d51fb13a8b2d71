package release

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Version names a build.
type Version struct {
	// Name is what -version prints: 1.2.3 at the tag v1.2.3, and 1.2.3+4.gabcdef0 four commits later.
	Name string
	// Number is the 1.2.3 alone, for systems that take nothing else.
	Number string
	// Build counts the commits, and so rises with every release.
	Build int
	// Time is the last commit's. Files in packages carry it, so that a commit always packs the same.
	Time time.Time
}

// Current returns the version of the checkout, unless the environment's VERSION names one.
// Before the first tag, and outside a repository, the number is 0.0.0.
func Current() (Version, error) {
	git := func(args ...string) string {
		out, _ := exec.Command("git", args...).Output() // nothing, where there is no repository
		return strings.TrimSpace(string(out))
	}
	build, _ := strconv.Atoi(git("rev-list", "--count", "HEAD"))
	name := os.Getenv("VERSION")
	if name == "" {
		name = described(git("describe", "--tags", "--match=v[0-9]*", "--exclude=*-*", "--always", "--dirty"), build)
	}
	v, err := parse(name)
	v.Build, v.Time = max(1, build), time.Now()
	if seconds, err := strconv.ParseInt(git("log", "-1", "--format=%ct"), 10, 64); err == nil {
		v.Time = time.Unix(seconds, 0).UTC()
	}
	return v, err
}

// described turns the output of git describe into a name that sorts after its tag.
func described(description string, commits int) string {
	switch {
	case description == "":
		return "0.0.0"
	case !strings.HasPrefix(description, "v"):
		description = fmt.Sprintf("v0.0.0-%d-g%s", commits, description)
	}
	return strings.ReplaceAll(strings.Replace(description, "-", "+", 1), "-", ".")
}

func parse(name string) (Version, error) {
	parts := regexp.MustCompile(`^v?((\d+\.\d+\.\d+)(?:[-+][0-9A-Za-z.]+)?)$`).FindStringSubmatch(name)
	if parts == nil {
		return Version{}, fmt.Errorf("the version %q is not like 1.2.3 or 1.2.3-beta.1", name)
	}
	return Version{Name: parts[1], Number: parts[2]}, nil
}
