import random, sys

random.seed(int(sys.argv[1]))
n, m = random.randint(10, 20), random.randint(5, 25)
print(n, m)
for _ in range(m):
    print(*random.sample(range(1, n + 1), 2))
