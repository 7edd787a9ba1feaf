# The length of the longest common subsequence of two words.
from functools import lru_cache


@lru_cache(None)
def longest(s, t):
    if not s or not t:
        return 0
    return max(longest(s[1:], t), longest(s, t[1:]), (s[0] == t[0]) + longest(s[1:], t[1:]))


print(longest(input(), input()))
