import random, sys

random.seed(int(sys.argv[1]))
n = 20
print(n)
for child in range(2, n + 1):
    print(random.randint(1, child - 1), child)
