module github.com/asobi/asobi

go 1.26.0

require (
	github.com/bep/imagemeta v1.1.0 // indirect
	github.com/google/go-cmp v0.7.0 // indirect
	golang.org/x/image v0.48.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)
