import random, sys

random.seed(int(sys.argv[1]))
q = 30
print(q)
for _ in range(q):
    print(random.choice([f"push {random.randint(1, 100)}", f"push {random.randint(1, 100)}", "pop", "max"]))
