def splits(length):
    return [(left, taken) for taken in (1, 2, 3) for left in range(length - taken + 1)]


def take(row, first, last):
    for run in runs:
        run_row, start, length = run
        if run_row == row and start <= first < start + length:
            runs.remove(run)
            parts = [(row, start, first - start), (row, last + 1, start + length - last - 1)]
            runs.extend(part for part in parts if part[2] > 0)
            return


def choose_move():
    total = 0
    for row, start, length in runs:
        total ^= value[length]
    for row, start, length in runs:
        for left, taken in splits(length):
            if value[left] + value[length - left - taken] == total ^ value[length]:
                return row, start + left, start + left + taken - 1
    row, start, length = runs[0]
    return row, start, start


input()
sizes = list(map(int, input().split()))
our_turn = int(input()) == 0
runs = [(row, 1, size) for row, size in enumerate(sizes, 1)]

value = []
for length in range(max(sizes) + 1):
    options = {value[left] + value[length - left - taken] for left, taken in splits(length)}
    mex = 0
    while mex in options:
        mex += 1
    value.append(mex)

while runs:
    if our_turn:
        move = choose_move()
        print(*move, flush=True)
    else:
        move = map(int, input().split())
    take(*move)
    our_turn = not our_turn
