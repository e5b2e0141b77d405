package generic

// ErrorsAs is errors.As, for a target known to be a *T.
func ErrorsAs[T any](err error, target any) bool {
	if err == nil {
		return false
	}
	into := target.(*T)
	if into == nil {
		panic("errors: target must be a non-nil pointer")
	}
	if found, ok := err.(T); ok {
		*into = found
		return true
	}
	if own, ok := err.(interface{ As(any) bool }); ok && own.As(target) {
		return true
	}
	var causes []error
	if one, ok := err.(interface{ Unwrap() error }); ok {
		causes = []error{one.Unwrap()}
	} else if several, ok := err.(interface{ Unwrap() []error }); ok {
		causes = several.Unwrap()
	}
	for _, cause := range causes {
		if ErrorsAs[T](cause, target) {
			return true
		}
	}
	return false
}

// ErrorsAsType is errors.AsType.
func ErrorsAsType[E error](err error) (none E, ok bool) {
	var found E
	if ErrorsAs[E](err, &found) {
		return found, true
	}
	return none, false
}
