package main

import "errors"

// A page starts no programs.

func againInBrowser(bool) error { return errors.ErrUnsupported }

func (options) start() error { return errors.ErrUnsupported }
