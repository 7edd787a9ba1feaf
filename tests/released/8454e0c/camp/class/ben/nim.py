for _ in range(int(input())):
    print("LOSING")
