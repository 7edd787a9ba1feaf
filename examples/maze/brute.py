# How many free cells can be reached from the top left corner.
rows, columns = map(int, input().split())
free = {(row, column) for row in range(rows) for column, cell in enumerate(input()) if cell == "."}
reached, waiting = 0, [(0, 0)]
for row, column in waiting:
    if (row, column) in free:
        free.remove((row, column))
        reached += 1
        waiting += [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
print(reached)
