# The Debian package. tools/dist fills in the version and lays out usr/.
name: homeward
arch: {{.Arch}}
version: "{{.Name}}"
mtime: {{.Time.Format "2006-01-02T15:04:05Z07:00"}}
section: games
priority: optional
maintainer: The Homeward developers
description: |
  A hunter, a very lazy horse, and the long way home
  Farm, explore, delve and lay the road home, in English or Korean, by mouse,
  touch, keyboard or gamepad.
# The engine loads these at run time.
depends: [libc6, libx11-6, libxcursor1, libxext6, libxi6, libxinerama1, libxrandr2, libxrender1, libgl1]
recommends: [libasound2]
contents:
  - {src: usr/bin/homeward, dst: /usr/bin/homeward, file_info: {mode: 0755}}
  - {src: usr/share/, dst: /usr/share, file_info: {mode: 0644}}
