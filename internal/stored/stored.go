// Package stored opens JSON strictly, for the games' UnmarshalJSON methods.
//
// encoding/json takes a lost, misspelt, doubled or null field in silence, and a damaged game then
// opens as another game. Here each of those is an error, at any depth, and the target stays as it was.
// Null is taken only where json.Marshal writes it: for a field that is a slice, map or pointer.
// A value with an UnmarshalJSON method judges its own data.
//
// Fields go by their Go names, in either letter case. Of a json tag, "-" hides a field, omitempty and
// omitzero let it be absent, and string lets an integer come quoted as well as bare.
// An error never quotes a value, which may be a secret.
//
// Pass a type that lacks the UnmarshalJSON method being written:
//
//	func (c *Call) UnmarshalJSON(data []byte) error {
//		type fields Call
//		return stored.Record("numeron", data, (*fields)(c))
//	}
package stored

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/asobi/asobi/internal/phrase"
)

// Record opens data, which must hold every field but the optional ones: those that some release did not write.
// Its own errors are a [*phrase.Error] of pkg. That of a field's Unmarshal method comes back as it is.
func Record[T any](pkg string, data []byte, into *T, optional ...string) error {
	if into == nil {
		return reader{pkg: pkg}.refuse(nilTarget, "")
	}
	var opened T
	err := reader{pkg, func(field string) bool { return slices.Contains(optional, field) }}.open(data, &opened)
	if err == nil {
		*into = opened
	}
	return err
}

// Settings is [Record] for options that people write by hand. A field that data leaves out keeps its value.
func Settings[T any](pkg string, data []byte, into *T) error {
	if into == nil {
		return reader{pkg: pkg}.refuse(nilTarget, "")
	}
	opened := *into
	err := reader{pkg, func(string) bool { return true }}.open(data, &opened)
	if err == nil {
		*into = opened
	}
	return err
}

var (
	nilTarget = phrase.Text{En: "cannot unmarshal into a nil pointer", Ja: "プログラムの誤りで、保存データの読み込み先がありません"}
	notJSON   = phrase.Text{En: "the saved data is not JSON", Ja: "保存データがJSONではありません"}
	tooDeep   = phrase.Text{En: "the saved data is nested too deeply", Ja: "保存データの入れ子が深すぎます"}
	lost      = phrase.Text{En: "the saved data lacks {field}", Ja: "保存データに{field}がありません"}
	unknown   = phrase.Text{En: "the saved data has the unknown field {field}", Ja: "保存データに不明な項目{field}があります"}
	doubled   = phrase.Text{En: "the saved data has {field} twice", Ja: "保存データに{field}が2つあります"}
	badField  = phrase.Text{En: "the saved data has the wrong kind of value for {field}", Ja: "保存データの{field}の値が正しくありません"}
	badWhole  = phrase.Text{En: "the saved data is not the right kind of value", Ja: "保存データの形式が正しくありません"}
)

type reader struct {
	pkg      string
	optional func(field string) bool
}

func (r reader) refuse(fault phrase.Text, path string) error {
	if fault == badField && path == "" {
		fault = badWhole
	}
	return &phrase.Error{Package: r.pkg, Says: fault.With(phrase.Facts{"field": phrase.Quote(strings.TrimPrefix(path, "."))})}
}

// Each level reads what lies below it again, so the depth is what keeps the work in proportion to the data.
const maxDepth = 100

func (r reader) open(data []byte, into any) error {
	if !json.Valid(data) {
		return r.refuse(notJSON, "")
	}
	if depth(data) > maxDepth {
		return r.refuse(tooDeep, "")
	}
	return r.value(bytes.TrimSpace(data), reflect.ValueOf(into).Elem(), "")
}

// depth returns how deeply valid JSON is nested.
func depth(data []byte) (deepest int) {
	level, inString := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case inString:
		case c == '{' || c == '[':
			level++
			deepest = max(deepest, level)
		case c == '}' || c == ']':
			level--
		}
	}
	return deepest
}

func (r reader) value(data []byte, v reflect.Value, path string) error {
	target := v.Addr().Interface()
	if own, ok := target.(json.Unmarshaler); ok {
		return own.UnmarshalJSON(data)
	}
	own, isText := target.(encoding.TextUnmarshaler)
	switch kind := v.Kind(); {
	case isText:
		var text string
		if data[0] == '"' && json.Unmarshal(data, &text) == nil {
			return own.UnmarshalText([]byte(text))
		}
	case kind == reflect.Struct:
		return r.object(data, v, path)
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return r.value(data, v.Elem(), path)
	case (kind == reflect.Slice || kind == reflect.Array) && data[0] == '[':
		return r.array(data, v, path)
	case kind == reflect.Map:
		return r.entries(data, v, path)
	case !isNull(data) && json.Unmarshal(data, target) == nil:
		return nil
	}
	return r.refuse(badField, path)
}

func isNull(data []byte) bool { return string(bytes.TrimSpace(data)) == "null" }

func (r reader) array(data []byte, v reflect.Value, path string) error {
	var items []json.RawMessage
	if json.Unmarshal(data, &items) != nil || v.Kind() == reflect.Array && v.Len() != len(items) {
		return r.refuse(badField, path)
	}
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	}
	for i, item := range items {
		if err := r.value(item, v.Index(i), path+"["+strconv.Itoa(i)+"]"); err != nil {
			return err
		}
	}
	return nil
}

// members yields the names and values of a valid JSON object, doubled ones too.
func members(object []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		tokens := json.NewDecoder(bytes.NewReader(object))
		for _, err := tokens.Token(); err == nil && tokens.More(); {
			key, _ := tokens.Token()
			name, _ := key.(string)
			var member json.RawMessage
			if err = tokens.Decode(&member); !yield(name, member) {
				return
			}
		}
	}
}

// entries fills a map whose keys are strings or have a text form.
func (r reader) entries(data []byte, v reflect.Value, path string) error {
	if data[0] != '{' {
		return r.refuse(badField, path)
	}
	v.Set(reflect.MakeMap(v.Type()))
	for name, member := range members(data) {
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		quoted, _ := json.Marshal(name) // any string can be
		if err := cmp.Or(r.value(quoted, key, path+"."+name), r.value(member, value, path+"."+name)); err != nil {
			return err
		}
		if v.MapIndex(key).IsValid() {
			return r.refuse(doubled, path+"."+name)
		}
		v.SetMapIndex(key, value)
	}
	return nil
}

func (r reader) object(data []byte, v reflect.Value, path string) error {
	if data[0] != '{' {
		return r.refuse(badField, path)
	}
	fields := fieldsOf(v.Type())
	for name, member := range members(data) {
		i := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(f.name, name) })
		if i < 0 {
			return r.refuse(unknown, path+"."+name)
		}
		if fields[i].seen {
			return r.refuse(doubled, path+"."+name)
		}
		fields[i].seen = true
		if err := r.member(member, v.FieldByIndex(fields[i].index), fields[i], path+"."+name); err != nil {
			return err
		}
	}
	for _, f := range fields {
		if !f.seen && !f.omitted && !r.optional(f.name) {
			return r.refuse(lost, path+"."+f.name)
		}
	}
	return nil
}

func (r reader) member(data []byte, v reflect.Value, f field, path string) error {
	if kind := v.Kind(); isNull(data) && (kind == reflect.Slice || kind == reflect.Map || kind == reflect.Pointer) {
		v.SetZero()
		return nil
	}
	if f.quoted && data[0] == '"' && len(data) > len(`""`) {
		data = data[1 : len(data)-1]
	}
	return r.value(data, v, path)
}

type field struct {
	name                  string
	index                 []int
	omitted, quoted, seen bool
}

func fieldsOf(t reflect.Type) (fields []field) {
	for _, f := range reflect.VisibleFields(t) {
		tag := strings.Split(f.Tag.Get("json"), ",")
		if f.IsExported() && !f.Anonymous && tag[0] != "-" {
			has := func(option string) bool { return slices.Contains(tag[1:], option) }
			fields = append(fields, field{name: f.Name, index: f.Index, omitted: has("omitempty") || has("omitzero"), quoted: has("string")})
		}
	}
	return fields
}
