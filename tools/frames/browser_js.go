package main

import "errors"

// A page starts no programs.

func againInBrowser() error { return errors.ErrUnsupported }

func (options) start() error { return errors.ErrUnsupported }
