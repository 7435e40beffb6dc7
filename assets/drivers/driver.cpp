// Calls the function in a student's C++ file once for each argument, which holds the numbers of one
// case, and adds what it returns to answer.txt. `dicescope judge` fills in the call at the end.

// Any other header could clash with a name in the student's file.
#include <cstdio>
#include <type_traits>

namespace dicescope {

template <class Value, class = void>
constexpr bool is_pair = false;
template <class Value>
constexpr bool is_pair<Value, std::void_t<typename Value::first_type>> = true;

template <class Value>
void spell(std::FILE* out, const Value& value) {
    if constexpr (std::is_floating_point_v<Value>) {
        std::fprintf(out, "%.17g", static_cast<double>(value));
    } else if constexpr (std::is_unsigned_v<Value>) {
        std::fprintf(out, "%llu", static_cast<unsigned long long>(value));
    } else if constexpr (std::is_integral_v<Value>) {
        std::fprintf(out, "%lld", static_cast<long long>(value));
    } else if constexpr (std::is_pointer_v<Value>) {
        std::fputs("a pointer", out);
    } else if constexpr (is_pair<Value>) {
        std::fputs("[", out);
        spell(out, value.first);
        std::fputs(", ", out);
        spell(out, value.second);
        std::fputs("]", out);
    } else {
        const char* separator = "";
        std::fputs("[", out);
        for (const auto& item : value) {
            std::fputs(separator, out);
            spell(out, item);
            separator = ", ";
        }
        std::fputs("]", out);
    }
}

template <class Call>
void write_answer(std::FILE* out, Call call) {
    if constexpr (std::is_void_v<decltype(call())>) {
        std::fputs("void", out);
    } else {
        spell(out, call());
    }
    std::fputc('\0', out);
    std::fflush(out);
}

void run(std::FILE*, int*);

}  // namespace dicescope

int main(int count, char** cases) {
    std::FILE* out = std::fopen("answer.txt", "ab");
    for (int index = 1; index < count; index++) {
        int given[3] = {};
        std::sscanf(cases[index], "%d %d %d", &given[0], &given[1], &given[2]);
        dicescope::run(out, given);
    }
}

// The student's main becomes a template that is never used, so it needs no return statement.
#define main(...) unused_declaration(); template <class = void> auto unused_main(__VA_ARGS__)
#include "dicescope_solution.cpp"
// Contest programs often redefine int.
#undef int

void dicescope::run(std::FILE* answers, int* given) {
    write_answer(answers, [given] { return THE_CALL; });
}
