import sys
FACES = range(1, 7)

def numberOfDice(n):
    row = Counter({0: 1})
    for _ in range(n):
        new = defaultdict(int)
        for s, d in product(row, FACES):
            new[s + d] += row[s]
        row = new
    return [row[s] for s in sorted(row)]

def main():
    while True:
        print(numberOfDice(2))

main()
print(sys.argv[5])
sys.exit(3)
