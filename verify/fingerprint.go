package verify

import "github.com/recount/recount/verify/result"

func fingerprint(*result.Book) {}
