package main

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// expectFaults checks that a host is sound, and that each change to it is faulted by name.
func expectFaults(t *testing.T, check func(host string) report, host string, changes [][3]string) {
	t.Helper()
	if r := check(host); r.faults != nil || r.found == nil {
		t.Errorf("the sound host: %+v", r)
	}
	for _, c := range changes {
		if got := fmt.Sprint(errors.Join(check(strings.Replace(host, c[0], c[1], 1)).faults...)); !strings.Contains(got, c[2]) {
			t.Errorf("with %q for %q: %s, want %q in it", c[1], c[0], got, c[2])
		}
	}
}

func TestAJavaHostThatDriftsIsCaught(t *testing.T) {
	classes := map[string]string{
		"Mobile": `public static native App start(String folder, Host host) throws Exception;`,
		"App":    `public native void back(); /* public void quit(); */ public native void open(String name, long file);`,
		"Host":   `public interface Host { public void pick(); }`,
	}
	const host = `private App app; public void pick() { app = Mobile.start(f(1, 2), this); app.back(); app.open("a, */*", 1); } // app.gone()`
	expectFaults(t, func(host string) report { return checkJava(host, classes) }, host, [][3]string{
		{"back()", "quit()", "App.quit/0 is called"},
		{", this", "", "Mobile.start/1 is called"},
		{"pick()", "choose()", "Host.pick/0 is missing"},
	})
}

func TestAnObjectiveCHostThatDriftsIsCaught(t *testing.T) {
	const headers = `@protocol MobileHost <NSObject>
- (void)write:(NSString* _Nullable)text;
@end
@interface MobileApp : NSObject
- (void)open:(NSString* _Nullable)name file:(long)file;
@end
FOUNDATION_EXPORT MobileApp* MobileStart(NSString* folder, NSError** error);`
	const host = `
- (void)write:(NSString *)text { self.app = MobileStart(text, nil); [self.app open:[text by:2] file:f(1)]; }`
	expectFaults(t, func(host string) report { return checkObjC(host, headers) }, host, [][3]string{
		{"file:f", "descriptor:f", "MobileApp.open:descriptor: is used"},
		{", nil", "", "MobileStart/1 is used"},
		{"MobileStart", "MobileBegin", "MobileBegin is used"},
		{"write:", "put:", "MobileHost.write: is missing"},
	})
}
