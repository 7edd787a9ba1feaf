# A stack that reports its greatest value, or 0. Popping an empty stack does nothing.
stack = []
for _ in range(int(input())):
    word, *value = input().split()
    if word == "push":
        stack.append(int(value[0]))
    elif word == "pop":
        stack = stack[:-1]
    else:
        print(max(stack, default=0))
