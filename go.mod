module github.com/asobi/asobi

go 1.26.0

require (
	github.com/bep/imagemeta v1.1.0
	github.com/google/go-cmp v0.7.0
	golang.org/x/image v0.48.0
	golang.org/x/text v0.44.0
)
