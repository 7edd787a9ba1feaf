import random, sys

random.seed(int(sys.argv[1]))
print(10)
for _ in range(10):
    n = random.randint(5, 12)
    print(n)
    print(*(random.randint(1, 50) for _ in range(n)))
