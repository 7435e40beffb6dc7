// Calls the function in a student's C++ file, and writes what it returns to answer.txt.
// `dicescope judge` fills in the call on the last line.

namespace dicescope {

template <class First, class Second>
void spell(std::ostream& out, const std::pair<First, Second>& pair) {
    out << '[' << pair.first << ", " << pair.second << ']';
}

template <class Value>
void spell(std::ostream& out, const Value& value) {
    if constexpr (std::is_scalar_v<Value>) {
        out << value;
    } else {
        const char* separator = "";
        out << '[';
        for (const auto& item : value) {
            out << std::exchange(separator, ", ");
            spell(out, item);
        }
        out << ']';
    }
}

template <class Function>
void write_answer(Function function, int n) {
    std::ostringstream answer;
    answer.precision(17);
    if constexpr (std::is_void_v<decltype(function(n))>) {
        answer << "void";
    } else {
        spell(answer, function(n));
    }
    std::ofstream("answer.txt") << answer.str();
}

void run(int);

}  // namespace dicescope

int main(int, char** arguments) { dicescope::run(std::atoi(arguments[1])); }

// The student's main becomes a template that is never used, so it needs no return statement.
#define main(...) unused_declaration(); template <class = void> auto unused_main(__VA_ARGS__)
#include "dicescope_solution.cpp"
// Contest programs often redefine int.
#undef int

void dicescope::run(int dice) { write_answer([](int count) { return FUNCTION_NAME(count); }, dice); }
