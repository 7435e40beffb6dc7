#include "rows.h"

std::vector<int> withOneMore(const std::vector<int>& row) {
    std::vector<int> next(row.size() + 5);
    for (unsigned s = 0; s < row.size(); s++)
        for (int d = 0; d < 6; d++) next[s + d] += row[s];
    return next;
}
