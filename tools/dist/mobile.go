package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"homeward/platform/icon"
	"homeward/tools/release"
)

// The host projects look here for the bound game, the icon and the notices.
const (
	androidParts = "platform/android/build/parts"
	iosParts     = "platform/ios/build/parts"
)

// prepare writes what a host project needs besides its own sources. flags go to ebitenmobile bind.
func (j job) prepare(folder string, parts release.Files, noticesPath string, flags ...string) error {
	const bound = "homeward/platform/mobile"
	var err error
	if parts[noticesPath], err = j.Notices(bound, "github.com/ebitengine/gomobile/bind/seq"); err != nil {
		return err
	}
	if err := errors.Join(os.RemoveAll(folder), parts.Write(folder)); err != nil {
		return err
	}
	bind := append([]string{"tool", "ebitenmobile", "bind", "-trimpath", "-ldflags", "-s -w"}, flags...)
	return execute(".", "go", append(bind, bound)...)
}

// need returns an error that names a missing program, and what provides it.
func need(program, provider string) error {
	if _, err := exec.LookPath(program); err != nil {
		return fmt.Errorf("%s is missing: there is no %s on PATH", provider, program)
	}
	return nil
}

func needAndroidSDK() error {
	sdk := os.Getenv("ANDROID_HOME")
	has := func(folder string) bool {
		entries, _ := os.ReadDir(filepath.Join(sdk, folder))
		return sdk != "" && len(entries) > 0
	}
	switch {
	case !has("platforms"):
		return errors.New("the Android SDK is missing: install it with platform 36, and set ANDROID_HOME")
	case !has("ndk") && os.Getenv("ANDROID_NDK_HOME") == "":
		return errors.New("the Android NDK is missing: install r28 or later into the SDK, or set ANDROID_NDK_HOME")
	}
	return nil
}

func (j job) android() error {
	if err := errors.Join(needAndroidSDK(), need("javac", "JDK 17"), need("gradle", "Gradle 8.13 or later")); err != nil {
		return err
	}
	err := j.prepare(androidParts, release.Files{"res/drawable-nodpi/icon.png": icon.Maskable.PNG(512)}, "assets/"+release.NoticesName,
		"-target", "android/arm,android/arm64,android/amd64", "-androidapi", "29", "-javapkg", "org.homeward", "-o", androidParts+"/homeward.aar")
	if err != nil {
		return err
	}
	if err := execute("platform/android", "gradle", "assembleRelease", "-PversionName="+j.Name, "-PversionCode="+strconv.Itoa(j.Build)); err != nil {
		return err
	}
	apk, err := os.ReadFile("platform/android/app/build/outputs/apk/release/app-release.apk")
	if err != nil {
		return err
	}
	return j.deliver(".apk", apk)
}

// ios builds for the simulator, which takes an app without a developer's signature.
func (j job) ios() error {
	// A Mac has an xcodebuild even without Xcode.
	if execute(".", "xcodebuild", "-version") != nil {
		return errors.New("the iOS SDK is missing: it comes with Xcode, on a Mac")
	}
	const iconSet = "Assets.xcassets/AppIcon.appiconset/"
	err := j.prepare(iosParts, release.Files{
		iconSet + "icon.png":      icon.Maskable.PNG(1024),
		iconSet + "Contents.json": []byte(`{"images": [{"filename": "icon.png", "idiom": "universal", "platform": "ios", "size": "1024x1024"}], "info": {"author": "xcode", "version": 1}}`),
	}, release.NoticesName, "-target", "ios", "-iosversion", "15.0", "-o", iosParts+"/Mobile.xcframework")
	if err != nil {
		return err
	}
	err = execute("platform/ios", "xcodebuild", "-target", "Homeward", "-configuration", "Release", "-sdk", "iphonesimulator",
		"SYMROOT="+j.scratch, "CODE_SIGN_IDENTITY=-", "MARKETING_VERSION="+j.Number, "CURRENT_PROJECT_VERSION="+strconv.Itoa(j.Build))
	if err != nil {
		return err
	}
	app, err := release.Read(filepath.Join(j.scratch, "Release-iphonesimulator", "Homeward.app"))
	if err != nil {
		return err
	}
	bundle := release.Files{}
	for name, data := range app {
		bundle["Homeward.app/"+name] = data
	}
	return j.deliverZip(bundle)
}
