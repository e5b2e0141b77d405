package main

import (
	"errors"

	"github.com/recount/recount/verify"
	"github.com/recount/recount/verify/result"
)

func githubAnnotations(*verify.Book, *result.Book, bool) []byte { return nil }

func junitReport(*verify.Book, *result.Book, bool) ([]byte, error) { return nil, errors.ErrUnsupported }
