package main

import "errors"

type citeCmd struct{}

func (*citeCmd) Run(*app) error { return errors.ErrUnsupported }
