// Calls the function in a student's Go file once for each argument, which holds the numbers of one
// case, and adds what it returns to answer.txt. `dicescope judge` fills in the function's name.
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
	answers, err := os.Create("answer.txt")
	if err != nil {
		panic(err)
	}
	for _, numbers := range os.Args[1:] {
		function := reflect.ValueOf(FUNCTION_NAME)
		var arguments []reflect.Value
		for index, text := range strings.Fields(numbers) {
			number, _ := strconv.Atoi(text)
			arguments = append(arguments, reflect.ValueOf(number).Convert(function.Type().In(index)))
		}
		answer := "nil"
		if results := function.Call(arguments); len(results) > 0 {
			answer = dicescopeSpelled(results[0])
		}
		fmt.Fprint(answers, answer+"\x00")
	}
}
