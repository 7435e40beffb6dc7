from helpers.rows import with_one_more

def numberOfDice(n):
    return with_one_more(numberOfDice(n - 1)) if n else [1]
