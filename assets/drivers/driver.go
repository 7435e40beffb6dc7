// Calls the function in a student's Go file, and writes what it returns to answer.txt.
// `dicescope judge` fills in the function's name.
package main

import (
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"
)

// The name is long, because this file shares its package with the student's.
func dicescopeSpelled(value reflect.Value) string {
	var items []string
	switch value.Kind() {
	case reflect.Interface:
		return dicescopeSpelled(value.Elem())
	case reflect.Slice, reflect.Array:
		for index := 0; index < value.Len(); index++ {
			items = append(items, dicescopeSpelled(value.Index(index)))
		}
	case reflect.Struct:
		for index := 0; index < value.NumField(); index++ {
			items = append(items, dicescopeSpelled(value.Field(index)))
		}
	case reflect.Map:
		for _, key := range value.MapKeys() {
			items = append(items, fmt.Sprintf("[%v, %v]", key, value.MapIndex(key)))
		}
	default:
		return fmt.Sprint(value)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func main() {
	n, _ := strconv.Atoi(os.Args[1])
	function := reflect.ValueOf(FUNCTION_NAME)
	argument := reflect.ValueOf(n).Convert(function.Type().In(0))
	answer := "nil"
	if results := function.Call([]reflect.Value{argument}); len(results) > 0 {
		answer = dicescopeSpelled(results[0])
	}
	if err := os.WriteFile("answer.txt", []byte(answer), 0o600); err != nil {
		panic(err)
	}
}
