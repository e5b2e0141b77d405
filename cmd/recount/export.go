package main

import "errors"

type exportCmd struct{}

func (*exportCmd) Run(*app) error { return errors.ErrUnsupported }
