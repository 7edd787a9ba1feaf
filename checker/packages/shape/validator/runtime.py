# All that follows is the same for every shape.

import re
import sys
from collections import Counter, deque
from decimal import Decimal
from functools import cached_property, reduce
from math import gcd
from operator import add

VALID, INVALID = 42, 43
MOST_DIGITS = 100_001
INTEGER = re.compile(r'[+-]?[0-9]+')
DECIMAL = re.compile(r'(-?(?:0|[1-9][0-9]{0,59}))(?:\.([0-9]+))?')
UNTIDY = (
    ('\r', 'a carriage return: save the file with LF line ends, not CRLF'),
    ('\ufeff', 'a byte order mark'),
    ('\0', 'a zero byte: save the file as plain UTF-8 text'),
    ('\t', 'a tab'),
    ('\v', 'a vertical tab'),
    ('\f', 'a form feed'),
)
# A line of text may have such spaces.
SPACING = (
    ('  ', 'two spaces in a row'),
    (' \n', 'a space at the end of the line'),
    ('\n ', 'a space at the start of the line'),
)


class Fault(Exception):
    def __init__(self, line, reason, token=0):
        self.line, self.reason, self.token = line, reason, token


class TooManySteps(Fault):
    pass


class NoNumber:
    """The value of 1 / 0, or of a place outside a list. It equals nothing, and arithmetic keeps it."""

    def same(self, other=None):
        return self

    def never(self, other):
        return False

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __neg__ = __abs__ = same
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = same
    __lt__ = __le__ = __gt__ = __ge__ = __eq__ = never


NO_NUMBER = NoNumber()


def is_whole(value):
    return isinstance(value, int) or isinstance(value, float) and value.is_integer()


def quotient(top, bottom):
    return NO_NUMBER if bottom == 0 else top // bottom


def remainder(top, bottom):
    return NO_NUMBER if bottom == 0 else top % bottom


def ratio(top, bottom):
    if bottom == 0:
        return top * float('inf') if top != 0 else NO_NUMBER
    return top / bottom


def power(base, exponent):
    if not is_whole(base) or not is_whole(exponent) or exponent < 0:
        return NO_NUMBER
    base, exponent = int(base), int(exponent)
    if abs(base) > 1 and (abs(base).bit_length() - 1) * exponent > 4 * MOST_DIGITS:
        return NO_NUMBER
    result = base**exponent
    return NO_NUMBER if result.bit_length() > 3 * MOST_DIGITS and abs(result) >= 10**MOST_DIGITS else result


def least(*values):
    return min(values) if all(value == value for value in values) else NO_NUMBER


def greatest(*values):
    return max(values) if all(value == value for value in values) else NO_NUMBER


def length_of(word):
    return word if word is NO_NUMBER else len(word)


def gcd_of(*values):
    return reduce(gcd, map(int, values), 0) if all(map(is_whole, values)) else NO_NUMBER


def element(whole, *places):
    """Places count from 1."""
    for place in places:
        if whole is NO_NUMBER or not (is_whole(place) and 1 <= place <= len(whole)):
            return NO_NUMBER
        whole = whole[int(place) - 1]
    return whole


def misfit(name, word, source, following, runs):
    """
    Follows all paths through a pattern at once, so it never goes back. A run is (letters, least, most, what may follow), and -1 is the end.
    For each run that has a path, `entered` has the places in the word where one came in.
    """
    entered = {}
    for at, letter in enumerate(word):
        for run in following:
            if run >= 0 and letter in runs[run][0]:
                entered.setdefault(run, deque()).append(at)
        following = set()
        for run, places in list(entered.items()):
            letters, least, most, after = runs[run]
            if at - places[0] >= most:
                places.popleft()
            if not places or letter not in letters:
                del entered[run]
            elif at + 1 - places[0] >= least:
                following.update(after)
        if not entered:
            return at, '%s must match /%s/, but character number %d cannot stand there' % (name, source, at + 1)
    if -1 not in following or word and not word.strip(' '):
        return 0, '%s must match /%s/, but %s ends too early' % (name, source, quoted(word))


def is_prime(number):
    """The test of Miller and Rabin, which is exact below 3 * 10^24."""
    if not is_whole(number) or not 2 <= number <= 10**100:
        return False
    number = int(number)
    witnesses = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
    if any(number % prime == 0 for prime in witnesses):
        return number in witnesses
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> twos
    return all(
        pow(witness, odd, number) == 1 or any(pow(witness, odd << shift, number) == number - 1 for shift in range(twos))
        for witness in witnesses
    )


def in_units(bound, places):
    """A decimal's bound as a whole number of its last place."""
    if is_whole(bound):
        return int(bound) * 10**places
    if not abs(bound) < float('inf'):
        return bound
    written = Decimal(repr(bound))
    is_as_written = abs(bound) >= 1e-6 and -written.as_tuple().exponent <= places
    top, bottom = (written if is_as_written else bound).as_integer_ratio()
    units = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    return units if top > 0 else -units


def quoted(text):
    return '"%s%s"' % (ascii(text[:40])[1:-1], '...' if len(text) > 40 else '')


def shown(number, places=0):
    if not isinstance(number, int) or number.bit_length() > 400:
        return 'a number of more than 120 digits' if isinstance(number, int) else str(number)
    digits = str(abs(number)).rjust(places + 1, '0')
    return '-' * (number < 0) + (digits[:-places] + '.' + digits[-places:] if places else digits)


def plain_integers(text):
    """The integers of a text, or None unless each is short and has its usual spelling. The spaces are known to be tidy."""
    if re.search(r'[^-0-9 \n]|-0|[0-9]{40}| 0[0-9]', ' ' + text.replace('\n', ' ')):
        return None
    try:
        return list(map(int, text.split()))
    except ValueError:
        return None


class Values(list):
    """A list of the shape, or a column."""

    def with_places(self):
        """The place of each value, from 1, the value before it, and the value itself."""
        return zip(range(1, len(self) + 1), [NO_NUMBER] + self, self)

    def times(self, value):
        return 0 if value is NO_NUMBER else self.counts[value]

    def times_in_words(self, value):
        """A single character is counted as a letter."""
        return self.letters[value] if value is not NO_NUMBER and len(value) == 1 else self.times(value)

    lines = cached_property(lambda self: [])
    counts = cached_property(lambda self: Counter(self))
    letters = cached_property(lambda self: Counter(''.join(self)))
    total = cached_property(lambda self: reduce(add, self, 0))
    least = cached_property(lambda self: min(self, default=0))
    greatest = cached_property(lambda self: max(self, default=0))


class Graph:
    """The two ends of each edge, and its line. `Reader.graph` adds the rest of what the rules are told."""

    def __init__(self, read, tails, heads, lines):
        self.read, self.tails, self.heads, self.lines = read, tails, heads, lines

    def add(self, tail, head):
        self.tails.append(tail)
        self.heads.append(head)
        self.lines.append(self.read.line)

    def blame(self, edge, what):
        tail, head = self.tails[edge], self.heads[edge]
        return edge, 'the edge %s %s %s' % (shown(tail), shown(head), 'joins a vertex to itself' if tail == head else what)

    @cached_property
    def numbered(self):
        """The tails, the heads, and a number above them all. Where most vertices have no edge, those get no number."""
        tails, heads = self.tails, self.heads
        if self.vertices <= 2 * len(tails) + 1:
            return tails, heads, self.vertices + self.first
        numbers = {vertex: number for number, vertex in enumerate(set(tails + heads))}
        return [numbers[tail] for tail in tails], [numbers[head] for head in heads], len(numbers)

    @cached_property
    def joined(self):
        """The first edge whose ends were joined already, or None, and the number of parts. Directions are ignored."""
        tails, heads, size = self.numbered
        parents, parts, closing = list(range(size)), self.vertices, None
        for edge, (one, other) in enumerate(zip(tails, heads)):
            while parents[one] != one:
                parents[one] = one = parents[parents[one]]
            while parents[other] != other:
                parents[other] = other = parents[parents[other]]
            if one != other:
                parents[one] = other
                parts -= 1
            elif closing is None:
                closing = edge
        return closing, parts


class Reader:
    """
    Reads the lines in order. A stray blank line, "+7" for 7 or "add" for ADD makes a file invalid, but is only noted in
    `untidy` at first: it does not decide which choice of an `either` fits.
    """

    def __init__(self, lines, length):
        self.lines = lines
        self.line = 0  # How many lines were begun, which is the number of the present one.
        self.tokens = None  # Those of the present line, until it is ended.
        self.taken = 0
        self.untidy = None
        self.kept = {}  # The sums, the variables, the previous values and the columns.
        self.rank = None  # Of the last decimal, in units of its last place.
        self.steps_left = 8 * length + 100_000
        self.last_filled = len(lines)
        while self.last_filled > 0 and not lines[self.last_filled - 1]:
            self.last_filled -= 1

    def fail(self, reason):
        raise Fault(max(self.line, 1), reason, self.taken)

    def keep(self, rules, lines, *subject):
        """`lines` has the line of each row or edge that a rule may blame."""
        faults = [fault for rule in rules for fault in [rule(*subject)] if fault]
        if faults:
            at, reason = min(faults, key=lambda fault: fault[0])
            raise Fault(lines[at] if lines else max(self.line, 1), reason, self.taken)

    def note(self, line, reason):
        self.untidy = self.untidy or Fault(line, reason)

    def begin_line(self, what):
        if self.line >= self.last_filled:
            raise Fault(self.line + 1, 'expected %s, but the input ends' % what)
        while not self.lines[self.line]:
            self.line += 1
            self.note(self.line, 'expected %s, found a blank line' % what)
        self.tokens = self.lines[self.line].split(' ')
        self.line += 1
        self.taken = 0

    def is_blank_next(self):
        return self.line >= len(self.lines) or not self.lines[self.line]

    def end_line(self):
        if self.tokens is not None:
            if self.taken < len(self.tokens):
                self.fail('expected the end of the line, found %s' % quoted(self.tokens[self.taken]))
            self.tokens = None
        elif self.line < len(self.lines) and not self.lines[self.line]:
            self.line += 1
        else:
            self.note(self.line + 1, 'expected a blank line')

    def end_input(self):
        if self.line < self.last_filled:
            self.begin_line('the end of the input')
            self.fail('the input is complete, but more follows: %s' % quoted(self.lines[self.line - 1]))
        if self.line < len(self.lines):
            self.note(self.line + 1, 'the input is complete, but a blank line follows')

    def token(self, what):
        if self.tokens is None:
            self.begin_line(what)
        if self.taken == len(self.tokens):
            self.fail('expected %s, but the line ends' % what)
        self.taken += 1
        return self.tokens[self.taken - 1] or self.fail('expected %s, found an extra space' % what)

    def spaced_rest(self, what):
        if self.tokens is None:
            self.begin_line(what)
        rest, self.taken = self.tokens[self.taken :], len(self.tokens)
        return ' '.join(rest) or self.fail('expected %s, but the line ends' % what)

    def count_ahead(self, name, low, high, each, after):
        """A count that is not written: of things of `each` tokens, up to the last `after` tokens of the line."""
        if self.tokens is None and not (low <= 0 and self.is_blank_next()):
            self.begin_line(name)
        count = max(0, -((self.taken + after - len(self.tokens)) // each)) if self.tokens else 0
        if not low <= count <= high:
            self.fail_outside(name, count, low, high)
        return count

    def fail_outside(self, what, value, low, high, places=0):
        bound = high if value >= low else low
        if not abs(bound) < float('inf'):
            self.fail('the bounds of %s cannot be worked out from these numbers' % what)
        side = '' if low == high else 'at most ' if value >= low else 'at least '
        self.fail('%s must be %s%s, found %s' % (what, side, shown(bound, places), shown(value, places)))

    def integer(self, name, low, high):
        token = self.token(name)
        if len(token) > 60 or not (token.isdigit() and token.isascii() and token[0] != '0'):
            if not INTEGER.fullmatch(token):
                self.fail('expected an integer for %s, found %s' % (name, quoted(token)))
            if len(token) > 60 and (len(token) > MOST_DIGITS + 1 or not (abs(low) >= 2**53 or abs(high) >= 2**53)):
                self.fail('%s has %d digits, which is too many' % (name, len(token)))
            if token != '0' and token.startswith(('+', '0', '-0')):
                self.note(self.line, 'write %s as %s' % (quoted(token), shown(int(token))))
        value = int(token)
        if not low <= value <= high:
            self.fail_outside(name, value, low, high)
        return value

    def decimal(self, name, low, high, places):
        token = self.token(name)
        match = DECIMAL.fullmatch(token)
        if not match:
            self.fail('expected a decimal for %s, found %s' % (name, quoted(token)))
        whole, fraction = match.groups('')
        if len(fraction) > places:
            self.fail('%s may have at most %d digits after the point, found %s' % (name, places, quoted(token)))
        self.rank = int(whole + fraction.ljust(places, '0'))
        value = float(token)
        # Rounding the bounds is slow, and matters only near them.
        margin = 10.0**-places + abs(value) * 1e-12
        if not low <= value - margin <= value + margin <= high:
            low, high = in_units(low, places), in_units(high, places)
            if not low <= self.rank <= high:
                self.fail_outside(name, self.rank, low, high, places)
        return value

    def word(self, name, letters, low, high, alone=False, spaced=False, rules=()):
        is_empty = low <= 0 and (high == 0 or alone and self.is_blank_next())
        token = '' if is_empty else self.spaced_rest(name) if spaced else self.token(name)
        stray = token.lstrip(letters)
        if stray:
            self.fail('%s may hold only the characters %s, found %s' % (name, quoted(letters), quoted(stray[0])))
        if not low <= len(token) <= high:
            self.fail_outside('the length of ' + name, len(token), low, high)
        self.keep(rules, None, name, token, letters)
        return token

    def one_of(self, words):
        what = ' or '.join(words)
        token = self.token(what)
        if token in words:
            return token
        for word in words:
            if word.upper() == token.upper():
                self.note(self.line, 'write %s as %s' % (quoted(token), word))
                return word
        self.fail('expected %s, found %s' % (what, quoted(token)))

    def numeral(self, words):
        return int(self.one_of(words))

    def count(self, count):
        if not count >= 0:
            self.fail('these numbers give a count that ' + ('is negative' if count < 0 else 'cannot be worked out'))
        return count

    def step(self):
        """Turns that read nothing could otherwise go on for ever."""
        self.steps_left -= 1
        if self.steps_left < 0:
            raise TooManySteps(self.line, 'a count is far too large for the length of the input')

    def turns(self, count):
        for index in range(1, self.count(count) + 1):
            self.step()
            yield index

    def noted(self, rows, turns):
        """Adds the text and the line of each turn to `rows`."""
        for index in turns:
            start, taken = self.line, self.taken if self.tokens else 0
            yield index
            rows.append(' '.join(self.tokens[taken : self.taken]) if self.tokens else '\n'.join(self.lines[start : self.line]))
            rows.lines.append(min(start + 1, self.line))

    def gather(self, key, value):
        """A chain, and no list, so that `either` can take it back."""
        self.kept[key] = self.kept[key], value, self.line

    def column(self, key, name=None, rules=()):
        """All the values that were gathered. Its `rows` has the lists among them as they were."""
        rows, values, link = [], Values(), self.kept[key]
        while link:
            link, row, line = link
            rows.append(row)
            own = row[::-1] if isinstance(row, list) else [row]
            values += own
            values.lines += [line] * len(own)
        for backwards in rows, values, values.lines:
            backwards.reverse()
        values.rows = rows
        self.keep(rules, values.lines, name, values)
        return values

    def takes_last_line(self, last_line):
        before = self.line, self.untidy
        self.begin_line('the last line, %s' % quoted(last_line))
        self.tokens = None
        if self.lines[self.line - 1] == last_line:
            return True
        self.line, self.untidy = before
        return False

    def until(self, last_line=None):
        index = 0
        while self.line < self.last_filled if last_line is None else not self.takes_last_line(last_line):
            self.step()
            index += 1
            yield index
        if index == 0:
            self.fail('expected at least one case before this')

    def values(self, name, count, read_one, rules=()):
        values, keys = Values(), []
        for place in self.turns(count):
            self.rank = None
            values.append(read_one(place))
            keys.append(values[-1] if self.rank is None else self.rank)
        self.keep(rules, None, name, keys)
        return values

    def integers(self, name, count, low, high, rules=()):
        """All at once. If anything is wrong, `values` reads them again and names it."""
        if count > 0:
            if self.tokens is None:
                self.begin_line(name)
            values = plain_integers(' '.join(self.tokens[self.taken : self.taken + count]))
            if values and len(values) == count and low <= min(values) and max(values) <= high:
                self.taken += count
                self.steps_left -= count
                self.keep(rules, None, name, values)
                return Values(values)
        return self.values(name, count, lambda place: self.integer(name, low, high), rules)

    def plain_columns(self, count, fields):
        rows = self.lines[self.line : self.line + count]
        width = len(fields)
        if len(rows) != count or {row.count(' ') for row in rows} != {width - 1}:
            return None
        values = plain_integers('\n'.join(rows))
        if not values or len(values) != count * width:
            return None
        columns = [values[place::width] for place in range(width)]
        fits = all(low <= min(column) and max(column) <= high for column, (_, low, high) in zip(columns, fields))
        return columns if fits else None

    def table(self, count, *fields):
        """Lines of integers, all at once. If anything is wrong, they are read again one by one. Gives them as edges."""
        columns = self.plain_columns(self.count(count), fields)
        if columns:
            self.line += count
            return Graph(self, columns[0], columns[1 % len(columns)], range(self.line - count + 1, self.line + 1))
        edges = self.edges()
        for _ in self.turns(count):
            row = [self.integer(*field) for field in fields]
            self.end_line()
            edges.add(row[0], row[1 % len(row)])
        return edges

    def edges(self):
        return Graph(self, [], [], [])

    def graph(self, graph, vertices, first, tree=False, directed=False, rules=()):
        graph.vertices, graph.first, graph.tree, graph.directed = self.count(vertices), first, tree, directed
        self.keep(rules, graph.lines, graph)

    def require(self, holds, rule):
        if not holds:
            self.fail('this breaks the rule "%s"' % rule)

    def add(self, key, term, bound, rule):
        self.kept[key] = self.kept.get(key, 0) + term
        self.require(self.kept[key] <= bound, rule)

    def add_each(self, key, terms, bound, rule):
        for term in terms:
            self.add(key, term, bound, rule)

    def either(self, *choices):
        """The first choice that fits counts. Where none does, the fault is that of the one that fits furthest."""
        line, untidy, kept, tokens, taken = self.line, self.untidy, self.kept, self.tokens, self.taken
        ahead = line
        while ahead < self.last_filled and not self.lines[ahead]:
            ahead += 1
        upcoming = tokens[taken:taken + 1] if tokens else self.lines[ahead].split(' ', 1) if ahead < self.last_filled else []
        keyword = upcoming[0].upper() if upcoming else ''
        faults = []
        for read_choice, keywords in choices:
            if keywords and keyword not in keywords:
                continue
            self.step()
            self.kept = dict(kept)
            try:
                return read_choice()
            except TooManySteps:
                raise
            except Fault as fault:
                faults.append(fault)
                self.line, self.untidy, self.kept, self.tokens, self.taken = line, untidy, kept, tokens, taken
        if faults:
            raise max(faults, key=lambda fault: (fault.line, fault.token))
        what = ' or '.join(quoted(word) for _, keywords in choices for word in keywords)
        self.fail('expected %s, found %s' % (what, quoted(self.token(what))))


def lines_of(data):
    """Refuses the faults of spacing that no shape allows."""
    try:
        text = data.decode('utf-8')
    except UnicodeDecodeError as error:
        raise Fault(data.count(b'\n', 0, error.start) + 1, 'the file is not UTF-8 text')
    # With a line break before it, the first line starts like any other.
    marked = '\n' + text
    for mark, what in UNTIDY if HAS_TEXT else UNTIDY + SPACING:
        if mark in marked:
            raise Fault(marked.count('\n', 0, marked.index(mark) + 1), 'found ' + what)
    lines = text.split('\n')
    if lines.pop():
        raise Fault(len(lines) + 1, 'the last line must end with a line break')
    return lines


def first_fault(lines, length, read_all):
    read = Reader(lines, length)
    try:
        read_all(read)
        read.end_input()
    except Fault as fault:
        return read.untidy if read.untidy and read.untidy.line < fault.line else fault
    except OverflowError:
        return Fault(read.line, 'a number is too large for a formula with decimals')
    return read.untidy if read_all is read_input else None


def check(data, subtask=None):
    """Raises a Fault unless the input is valid, and fits that subtask. Without one, any subtask will do."""
    lines = lines_of(data)
    fault = first_fault(lines, len(data), read_input)
    if fault:
        raise fault
    names = SUBTASKS if subtask is None else (subtask,)
    if any(SUBTASKS[name] is read_input for name in names):
        return
    for name in names:
        fault = first_fault(lines, len(data), SUBTASKS[name])
        if not fault:
            return
    start = 'it fits no subtask. In' if subtask is None else 'in the subtask'
    raise Fault(fault.line, '%s %s, %s' % (start, name, fault.reason))


def main(arguments):
    # Any other argument may be meant for another validator of the package.
    words = [word for argument in arguments for word in argument.split('=', 1)] + ['']
    subtask = words[words.index('--subtask') + 1] if '--subtask' in words else None
    if subtask is not None and subtask not in SUBTASKS:
        print('the shape has no subtask %s. It has: %s' % (quoted(subtask), ', '.join(SUBTASKS)), file=sys.stderr)
        return INVALID
    try:
        check(sys.stdin.buffer.read(), subtask)
    except Fault as fault:
        print('line %d: %s' % (fault.line, fault.reason), file=sys.stderr)
        return INVALID
    return VALID


if hasattr(sys, 'set_int_max_str_digits'):
    sys.set_int_max_str_digits(0)

if __name__ == '__main__':
    sys.exit(main(sys.argv[1:]))
