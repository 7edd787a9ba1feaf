# POSIX extended regular expressions over bytes, for runtime.py. They take the longest match, where Python's take the first:
# "1|10" must read all of "10".
#
# A sequence is a tuple of parts. A part is a frozenset of bytes, '^', '$', ('or', SEQUENCES) or ('repeat', PART, LEAST, MOST).

from functools import lru_cache

ALL_BYTES = frozenset(range(256))
CLASSES = {
    b'alnum': rb'[0-9A-Za-z]',
    b'alpha': rb'[A-Za-z]',
    b'blank': rb'[ \t]',
    b'cntrl': rb'[\0-\x1f\x7f]',
    b'digit': rb'[0-9]',
    b'graph': rb'[!-~]',
    b'lower': rb'[a-z]',
    b'print': rb'[ -~]',
    b'punct': rb'[!-/:-@\[-`{-~]',
    b'space': rb'\s',
    b'upper': rb'[A-Z]',
    b'xdigit': rb'[0-9A-Fa-f]',
}
REPEATS = {b'*': (0, None), b'+': (1, None), b'?': (0, 1)}


class PatternParser:
    def __init__(self, pattern):
        self.pattern, self.at = pattern, 0

    def fail(self, reason):
        raise ScriptFault('the pattern is faulty: ' + reason)

    def take(self, expression):
        found = re.compile(expression, re.DOTALL).match(self.pattern, self.at)
        self.at = found.end() if found else self.at
        return found

    def whole(self):
        choices = self.choices()
        if self.at < len(self.pattern):
            self.fail('a ) has no ( before it')
        return choices

    def choices(self):
        sequences = [self.sequence()]
        while self.take(rb'\|'):
            sequences.append(self.sequence())
        return sequences[0] if len(sequences) == 1 else (('or', tuple(sequences)),)

    def sequence(self):
        parts = []
        while not self.take(rb'(?=[|)]|\Z)'):
            repeat = self.repeat()
            if repeat and (not parts or parts[-1] in ('^', '$')):
                self.fail('there is nothing to repeat before a *, +, ? or {')
            parts.append(('repeat', parts.pop(), *repeat) if repeat else self.part())
        return tuple(parts)

    def repeat(self):
        found = self.take(rb'[*+?{]')
        if not found or found[0] in REPEATS:
            return found and REPEATS[found[0]]
        found = self.take(rb'([0-9]{1,9})(,([0-9]{0,9}))?\}') or self.fail('write a count as {3}, {1,5} or {2,}')
        least = int(found[1])
        most = least if not found[2] else int(found[3]) if found[3] else None
        if most is not None and most < least:
            self.fail('in the count {%d,%d}, the smaller number must come first' % (least, most))
        return least, most

    def part(self):
        sign = self.take(rb'.')[0]
        if sign == b'(':
            inner = self.choices()
            self.take(rb'\)') or self.fail('a ( is not closed')
            return 'or', (inner,)
        if sign == b'[':
            return self.brackets()
        if sign == b'\\':
            found = self.take(rb'[^0-9A-Za-z]') or self.fail(r'a \ must be followed by a symbol, not a letter or digit. For \d, write [0-9]')
            return frozenset(found[0])
        return sign.decode() if sign in b'^$' else ALL_BYTES - {0} if sign == b'.' else frozenset(sign)

    def brackets(self):
        """Here a backslash is a plain character, and so is a ] that comes first."""
        is_inverted, members, start = self.take(rb'\^'), set(), self.at
        while self.at == start or not self.take(rb'\]'):
            named = self.take(rb'\[:(\w*):\]')
            if named:
                expression = CLASSES.get(named[1]) or self.fail('there is no class ' + named[0].decode())
                members.update(b''.join(re.findall(expression, bytes(range(256)))))
                continue
            first = self.member()
            last = self.member() if self.take(rb'-(?!\])') else first
            if last < first:
                self.fail('in the range %s, the smaller character must come first' % quoted(bytes([first, 45, last])))
            members.update(range(first, last + 1))
        return ALL_BYTES - members if is_inverted else frozenset(members)

    def member(self):
        found = self.take(rb'\[([.=])(.)\1\]|(.)') or self.fail('a [ is not closed')
        return (found[2] or found[3])[0]


def expanded(sequences, anchors):
    """Expands the sequences until each is empty or starts with a set of bytes. `anchors` are those that hold here."""
    ready, seen, waiting = set(), set(), list(sequences)
    while waiting:
        sequence = waiting.pop()
        if sequence in seen:
            continue
        seen.add(sequence)
        part, rest = sequence[0] if sequence else None, sequence[1:]
        if part is None or type(part) is frozenset:
            ready.add(sequence)
        elif type(part) is str:
            waiting += [rest] if part in anchors else []
        elif part[0] == 'or':
            waiting += [choice + rest for choice in part[1]]
        else:
            _, inner, least, most = part
            if least == 0:
                waiting.append(rest)
            if most != 0:
                waiting.append((inner, ('repeat', inner, max(least - 1, 0), most and most - 1)) + rest)
    return ready


class State(dict):
    """A state of an automaton that is built as the input needs it. It maps a byte to the next state, or to None."""

    def __init__(self, sequences, known, anchors=''):
        self.sequences, self.known, self.anchors = sequences, known, anchors
        self.ready = expanded(sequences, anchors)
        self.is_match = () in self.ready

    def __missing__(self, byte):
        rests = frozenset(sequence[1:] for sequence in self.ready if sequence and byte in sequence[0])
        if rests and rests not in self.known:
            self.known[rests] = State(rests, self.known)
        self[byte] = self.known.get(rests)
        return self[byte]

    def longest_match(self, data, start):
        state, end = self, start if self.is_match else None
        for at in range(start, len(data)):
            state = state[data[at]]
            if state is None:
                return end
            if state.is_match:
                end = at + 1
        return len(data) if () in expanded(state.sequences, state.anchors + '$') else end


def as_python(part):
    """For a set of bytes, repeated or not. Among such parts, the first match is also the longest."""
    if type(part) is frozenset:
        return b'[%s]' % b''.join(b'\\x%02x' % byte for byte in sorted(part)) if part else None
    if part[0] != 'repeat' or type(part[1]) is not frozenset or not part[1]:
        return None
    return as_python(part[1]) + b'{%d,%s}' % (part[2], b'' if part[3] is None else b'%d' % part[3])


@lru_cache(maxsize=256)
def matcher_of(pattern):
    """A function of the data and a place in it. It gives the end of the longest match that starts there, or None."""
    sequence = PatternParser(pattern).whole()
    pieces = [as_python(part) for part in sequence]
    if None in pieces:
        return State({sequence}, {}, '^').longest_match
    match = re.compile(b''.join(pieces)).match

    def end_of_match(data, at):
        found = match(data, at)
        return found and found.end()

    return end_of_match

