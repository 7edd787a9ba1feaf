import random, sys

random.seed(int(sys.argv[1]))
for _ in range(2):
    print("".join(random.choices("abc", k=12)))
