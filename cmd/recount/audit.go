package main

import "errors"

type auditCmd struct{}

func (*auditCmd) Run(*app) error { return errors.ErrUnsupported }
