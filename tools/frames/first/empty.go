//go:build empty

package main

import "github.com/hajimehoshi/ebiten/v2"

type empty struct{}

func newGame() ebiten.Game { return empty{} }

func (empty) Update() error                                   { return nil }
func (empty) Draw(*ebiten.Image)                              {}
func (empty) Layout(int, int) (screenWidth, screenHeight int) { return width, height }
