package main

import "errors"

type initCmd struct{}

func (*initCmd) Run(*app) error { return errors.ErrUnsupported }
