def with_one_more(row):
    return [sum(row[max(0, s - 5):s + 1]) for s in range(len(row) + 5)]
