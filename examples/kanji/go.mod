module github.com/asobi/asobi/examples/kanji

go 1.26.0

require (
	github.com/google/go-cmp v0.7.0
	github.com/ikawaha/kagome-dict/ipa v1.2.6
	github.com/ikawaha/kagome/v2 v2.10.3
	github.com/asobi/asobi v0.0.0
	golang.org/x/text v0.44.0
)

require github.com/ikawaha/kagome-dict v1.1.7 // indirect

replace github.com/asobi/asobi => ../..
