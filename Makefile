# Go and make are enough for run, test, bench, art, web, serve, dist and mobile-check.
# e2e, shots and trailer also need a display or xvfb-run, and e2e needs Chromium: see .ci/run.
# android and ios need their SDKs: see docs/building.md.

export CGO_ENABLED := 0

PORT ?= 8080

# The linter is installed by version, outside go.mod, on first use.
LINT_VERSION := v2.15.0
LINT_FOLDER = $(HOME)/.cache/homeward/golangci-lint-$(LINT_VERSION)
LINTER ?= $(LINT_FOLDER)/golangci-lint

ifeq ($(shell uname -s)$(DISPLAY),Linux)
WITH_DISPLAY := xvfb-run -a
endif

.PHONY: run test lint e2e bench art shots trailer web serve dist android ios mobile-check

run:
	go run . $(ARGS)

test:
	go test ./...

lint:
	@command -v "$(LINTER)" >/dev/null || GOBIN="$(LINT_FOLDER)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	"$(LINTER)" run
	go vet -tags e2e ./...
	GOOS=js GOARCH=wasm go vet ./...
	GOOS=windows go vet . ./game ./platform/...
	GOOS=darwin go vet . ./game ./platform/...

e2e:
	$(WITH_DISPLAY) go test -tags e2e -count=1 -timeout 20m ./tools/e2e/

bench:
	go test -p 1 -run '^$$' -bench . -benchmem ./...

art:
	go run ./tools/bake

shots:
	$(WITH_DISPLAY) go run ./tools/shots

trailer:
	$(WITH_DISPLAY) go run ./tools/trailer

web:
	go run ./tools/web

serve:
	go run ./tools/web -serve -port $(PORT)

dist:
	go run ./tools/dist $(PACKAGES)

android ios:
	go run ./tools/dist $@

mobile-check:
	go run ./tools/mobilecheck
