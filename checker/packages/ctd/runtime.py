# What a translated Checktestdata script calls. python.ts puts read_input and PLACES before this file, and regex.py after it.
# An integer is an int, a float is a Real or a Fraction, and a string is a Text.

import math
import operator
import re
import sys
from collections import Counter
from decimal import Decimal, InvalidOperation
from fractions import Fraction

VALID, INVALID, FAULTY_SCRIPT = 42, 43, 2
# Working out a longer number takes minutes, or all the memory.
MAX_DIGITS = 2 * 10**6
# Writing a number in decimal takes time in the square of its length.
MAX_SHOWN_BITS = 10**5

short_integer = re.compile(rb'(?:0|-?[1-9][0-9]{0,17})(?![0-9])').match
any_integer = re.compile(rb'0(?![0-9])|-?[1-9][0-9]*').match
any_float = re.compile(rb'-?([0-9]+)(?:\.([0-9]*))?(?:[eE][+-]?([0-9]*))?').match
fixed_float = re.compile(rb'-?([0-9]+)(?:\.([0-9]*))?').match
next_word = re.compile(rb'[^ \t\r\n]{1,41}').match
BLANKS = {b' ': 'a space', b'\n': 'a line break', b'\t': 'a tab', b'\r': 'a carriage return', b'': 'the end of the input'}


class Mismatch(Exception):
    """The input is invalid. It holds the place in the input, and the reason."""


class ScriptFault(Exception):
    pass


def require_short(digits):
    if digits > MAX_DIGITS:
        raise ScriptFault('a number would have more than the limit of {:,} digits'.format(MAX_DIGITS))


def exact(number):
    if type(number) is not Real:
        return number
    require_short(abs(number.adjusted()))
    return Fraction(number)


def with_fractions(combine):
    return (
        lambda real, other: combine(exact(real), exact(other)),
        lambda real, other: combine(other, exact(real)),
    )


class Real(Decimal):
    """A Decimal is quick to read and to compare, but would round in arithmetic."""

    __slots__ = ()
    __add__, __radd__ = with_fractions(operator.add)
    __sub__, __rsub__ = with_fractions(operator.sub)
    __mul__, __rmul__ = with_fractions(operator.mul)

    def __neg__(self):
        return Real(self.copy_negate())


def between_texts(compare):
    def method(text, other):
        if type(other) is not Text:
            raise ScriptFault('a string cannot be compared with a number')
        return compare(text.bytes, other.bytes)

    return method


class Text:
    """Unlike bytes, it has no + or *, and cannot be compared with a number."""

    __slots__ = ('bytes',)
    __lt__, __le__, __gt__, __ge__, __eq__ = map(
        between_texts, (operator.lt, operator.le, operator.gt, operator.ge, operator.eq)
    )

    def __init__(self, content):
        self.bytes = content

    def __hash__(self):
        # The hash of empty bytes is that of the number 0, and a tie would compare the two.
        return hash(self.bytes) + 0x5BD1E995


class Array(dict):
    def __init__(self, name):
        self.name = name

    def __missing__(self, key):
        indices = ','.join(map(shown, key if type(key) is tuple else [key]))
        raise ScriptFault('%s has no value' % (self.name + '[%s]' % indices if indices else self.name))

    def require_values(self):
        if not self:
            raise ScriptFault('%s has no value' % self.name)


class SearchedArray(Array):
    """It counts its values, so that INARRAY takes constant time."""

    def __init__(self, name):
        self.name, self.counts = name, Counter()

    def __setitem__(self, key, value):
        if key in self:
            self.counts[self[key]] -= 1
        self.counts[value] += 1
        super().__setitem__(key, value)

    def clear(self):
        super().clear()
        self.counts.clear()

    def holds(self, value):
        self.require_values()
        return self.counts[value] > 0


def is_unique(*arrays):
    for array in arrays:
        array.require_values()
    keys = arrays[0].keys()
    if any(array.keys() != keys for array in arrays):
        return False
    return len(set(zip(*(map(array.get, keys) for array in arrays)))) == len(keys)


def whole(value):
    if type(value) is not int:
        raise ScriptFault('expected an integer, found ' + ('a string' if type(value) is Text else 'a float'))
    return value


def bytes_of(value):
    if type(value) is not Text:
        raise ScriptFault('expected a string, found a number')
    return value.bytes


def quotient(top, bottom):
    """For integers, it rounds towards 0."""
    if type(top) is int and type(bottom) is int:
        return top // bottom if (top < 0) == (bottom < 0) else -(-top // bottom)
    return Fraction(exact(top)) / Fraction(exact(bottom))


def remainder(top, bottom):
    return top - quotient(whole(top), whole(bottom)) * bottom


def power(base, exponent):
    if not 0 <= whole(exponent) < 2**64:
        raise ScriptFault('an exponent must be from 0 to 2^64 - 1, found ' + shown(exponent))
    base = base if type(base) is int else Fraction(exact(base))
    require_short(exponent * math.log10(max(abs(base.numerator), base.denominator)))
    return base**exponent


def turns(count):
    if not 0 <= count < 2**64:
        raise ScriptFault('a count must be from 0 to 2^64 - 1, found ' + shown(count))
    return range(count)


def shown(number):
    if type(number) is int and number.bit_length() > MAX_SHOWN_BITS:
        return 'about %s10^%d' % ('-' if number < 0 else '', round(math.log10(abs(number))))
    if type(number) is Fraction:
        number = Decimal(number.numerator) / number.denominator
    text = str(number)
    return text if len(text) <= 60 else '%s... (%d characters)' % (text[:20], len(text))


def quoted(content):
    text = content[:40].decode('utf-8', 'replace')
    return '"%s%s"' % (ascii(text)[1:-1].replace('\\\\', '\\'), '...' if len(content) > 40 else '')


def expected(data, at, what):
    raise Mismatch(at, 'expected %s, found %s' % (what, BLANKS.get(data[at : at + 1]) or quoted(next_word(data, at)[0])))


def outside(data, at, what, low, high):
    if Text in (type(low), type(high)):
        raise ScriptFault('expected a number, found a string')
    expected(data, at, '%s from %s to %s' % (what, shown(low), shown(high)))


def long_integer(data, at, low, high):
    found = any_integer(data, at)
    if not found and re.compile(rb'-?0').match(data, at):
        expected(data, at, 'an integer with no leading zero')
    # Converting a million digits would take minutes.
    if not found or 3 * (len(found[0]) - 2) > max(low.bit_length(), high.bit_length()):
        outside(data, at, 'an integer', low, high)
    return found


def read_float(data, at, low, high, notation, places=None):
    found = (fixed_float if notation == 'FIXED' else any_float)(data, at)
    if not found:
        outside(data, at, 'a number', low, high)
    before, after, exponent = found[1], found[2], None if notation == 'FIXED' else found[3]
    if after == b'' or exponent == b'':
        expected(data, at, 'a number with digits after its ' + ('point' if after == b'' else 'E'))
    if before[0] == 48 and len(before) > 1 or exponent and exponent[0] == 48 and len(exponent) > 1:
        expected(data, at, 'a number with no leading zero')
    if notation == 'SCIENTIFIC' and not exponent:
        expected(data, at, 'a number with an exponent')
    if places:
        if not 0 <= places[0] <= places[1]:
            raise ScriptFault('no number has from %s to %s decimal places' % tuple(map(shown, places)))
        if exponent and (before == b'0' or len(before) > 1 or not after):
            expected(data, at, 'a number with one digit from 1 to 9 and a point at its start')
        if not places[0] <= len(after or b'') <= places[1]:
            expected(data, at, 'a number with %s to %s decimal places' % tuple(map(shown, places)))
    try:
        value = Real(found[0].decode())
    except InvalidOperation:
        expected(data, at, 'a number with a shorter exponent')
    if not low <= value <= high:
        outside(data, at, 'a number', low, high)
    return value, found.end()


def read_string(data, at, text):
    if not data.startswith(bytes_of(text), at):
        expected(data, at, quoted(text.bytes))
    return at + len(text.bytes)


def read_regex(data, at, pattern):
    end = matcher_of(bytes_of(pattern))(data, at)
    if end is None:
        expected(data, at, 'a match of ' + quoted(pattern.bytes))
    return end


def place_of(error):
    trace = error.__traceback__
    while trace.tb_frame.f_code is not read_input.__code__:
        trace = trace.tb_next
    return PLACES[trace.tb_lineno - 1]


def reason_of(error):
    if isinstance(error, NameError):
        return '%s has no value' % re.search(r"'v_(\w+)'", str(error))[1]
    if isinstance(error, ZeroDivisionError):
        return 'it divides by 0'
    if isinstance(error, InvalidOperation):
        return 'the exponent of a float is too large'
    return 'a string cannot be used in arithmetic' if isinstance(error, TypeError) else str(error)


def check(data):
    """Gives the exit code and the message."""
    try:
        read_input(data)
    except Mismatch as error:
        at, reason = error.args
        column = len(data[data.rfind(b'\n', 0, at) + 1 : at].decode('utf-8', 'replace')) + 1
        line, _, source = place_of(error)
        start = 'line %d, column %d' % (data.count(b'\n', 0, at) + 1, column)
        return INVALID, '%s: %s (script line %d: %s)' % (start, reason, line, source)
    except (ScriptFault, NameError, TypeError, ZeroDivisionError, InvalidOperation) as error:
        return FAULTY_SCRIPT, 'line %d, column %d of the script: in %s, %s' % (*place_of(error), reason_of(error))
    return VALID, ''


def main():
    code, message = check(sys.stdin.buffer.read())
    sys.stderr.write(message)
    return code


if hasattr(sys, 'set_int_max_str_digits'):
    sys.set_int_max_str_digits(0)
