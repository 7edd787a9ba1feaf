import random, sys

random.seed(int(sys.argv[1]))
rows, columns = random.randint(6, 10), random.randint(6, 10)
print(rows, columns)
for _ in range(rows):
    print("".join(random.choices(".#", [3, 1], k=columns)))
