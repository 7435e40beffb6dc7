numberOfDice = int(input("How many dice? "))
row = [1]
for _ in range(numberOfDice):
    row = [sum(row[max(0, s - 5):s + 1]) for s in range(len(row) + 5)]
print(row)
