/** `bits/stdc++.h` comes with GCC's library only. This one is for the others, such as that of macOS. */
import type { SourceFile } from '../program.js';

/** Within a build. The compiler looks here last, so a header of its own wins. */
export const LAST_HEADER_FOLDER = '.fallback';
export const STANDARD_HEADER = 'bits/stdc++.h';

/** By the value of `__cplusplus` that they need. A library may still lack the newest ones. */
const HEADERS_FROM = {
  0: `algorithm bitset cassert cctype cerrno cfloat climits clocale cmath complex csetjmp csignal cstdarg cstddef cstdio cstdlib
    cstring ctime cwchar cwctype deque exception fstream functional iomanip ios iostream istream iterator limits list locale map
    memory new numeric ostream queue set sstream stack stdexcept streambuf string typeinfo utility valarray vector`,
  201103: `array atomic cfenv chrono cinttypes condition_variable cstdint forward_list future initializer_list mutex random ratio
    regex scoped_allocator system_error thread tuple type_traits typeindex unordered_map unordered_set`,
  201402: 'shared_mutex',
  201703: 'any charconv filesystem memory_resource optional string_view variant',
  202002: 'barrier bit compare concepts format latch numbers ranges semaphore source_location span version',
  202100: 'expected flat_map flat_set generator mdspan print',
};

/** Contest code calls these two inner functions of GCC's library. Clang's has another `__gcd`, which refuses signed numbers. */
const GCC_FUNCTIONS = `#ifdef _LIBCPP_VERSION
#define __gcd __contest_gcd
namespace std {
template <class Number> constexpr Number __gcd(Number a, Number b) { return b == 0 ? a : __gcd<Number>(b, a % b); }
template <class Number> constexpr Number __lg(Number n) { return 63 - __builtin_clzll(n); }
}
#endif`;

const includesOf = (names: string): string[] =>
  names.split(/\s+/).map((name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif`);

export function standardHeader(): SourceFile {
  const groups = Object.entries(HEADERS_FROM).flatMap(([standard, names]) => [
    `#if __cplusplus >= ${standard}`,
    ...includesOf(names),
    '#endif',
  ]);
  return {
    path: `${LAST_HEADER_FOLDER}/${STANDARD_HEADER}`,
    content: ['#pragma once', ...groups, GCC_FUNCTIONS, ''].join('\n'),
  };
}
