#include <vector>

std::vector<int> withOneMore(const std::vector<int>& row);
