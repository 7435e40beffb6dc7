#include "helpers/rows.h"

std::vector<int> numberOfDice(int n) { return n ? withOneMore(numberOfDice(n - 1)) : std::vector<int>{1}; }
