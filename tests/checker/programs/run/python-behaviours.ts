/** Small Python programs that must do the same whether they are forked or fresh. Each is paired with a sign that it did its job. */
const BEHAVIOURS: Record<string, [code: string, sign: RegExp]> = {
  'state of modules': [
    `import builtins, math, os, sys
print(hasattr(math, 'mark'), hasattr(builtins, 'mark'), 'MARK' in os.environ, 'colorsys' in sys.modules, os.umask(0o77) == 0o77)
math.mark = builtins.mark = os.environ['MARK'] = 'x'
import colorsys`,
    /False False False False False/,
  ],
  'its own names': [
    `import __main__, sys
print(sorted(globals()), __name__, __file__, __doc__, __spec__, __package__, type(__builtins__), __loader__.path)
print(sys.path, sys.argv, getattr(sys, 'orig_argv', 0), sys.flags, vars(__main__) is globals())`,
    /__main__ .*main\.py Text.*'two words', '', 'é'/s,
  ],
  'ways to read': [
    `import os, sys
print(os.fstat(0).st_size, os.read(0, 2), input())
os.lseek(0, 0, 0)
print(open('/dev/stdin').read(), open(0).read())`,
    /^8 b'1 ' 2\n1 2\nné\n 1 2/,
  ],
  'bytes, and the end of input': [`import sys\nprint(sys.stdin.buffer.read())\ninput()`, /xc3.*EOFError/s],
  'buffers and encodings': [
    `import os, sys
for each in sys.stdin, sys.stdout, sys.stderr:
    print(each.name, each.encoding, each.errors, each.line_buffering, each.seekable(), each.isatty())
os.write(1, b'first ')
print('é', end='', file=sys.stderr)`,
    /^first <stdin> utf-8.*é/is,
  ],
  'open files and signals': [
    `import os, signal
print(os.listdir('/proc/self/fd'), os.getsid(0) == os.getpid(), [os.get_inheritable(fd) for fd in range(3)])
print([line for line in open('/proc/self/status') if line.startswith(('SigBlk', 'SigIgn', 'NoNewPrivs', 'Seccomp:'))])
os.wait()`,
    /True.*ChildProcessError/s,
  ],
  'a file that is never closed': [`out = open(1, 'w')\nout.write('kept')`, /^kept/],
  'a standard output of its own': [
    `import io, sys\nprint('a')\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint('b')`,
    /b\n/,
  ],
  'a closed standard output': [`import os\nprint('lost')\nos.close(1)`, /Bad file descriptor/],
  'a destructor': [
    `import os\nclass Last:\n    def __del__(self, write=os.write): write(1, b'bye')\nlast = Last()\nprint(type(last))`,
    /__main__\.Last/,
  ],
  'exit with a number': [`import sys\nprint('a')\nsys.exit(42)`, /^a\n.*"code":42/s],
  'exit with a large number': [`raise SystemExit(-2)`, /"code":254/],
  'exit with a message': [`import sys\nsys.exit('no good')`, /no good\n.*"code":1/s],
  'exit()': [`print('a')\nexit()\nprint('b')`, /^a\n\|.*"code":0/s],
  'os._exit': [`import os\nprint('lost')\nos._exit(3)`, /^\|.*"code":3/s],
  'an exception': [
    `def fail():\n    try: 1 / 0\n    except Exception: [][0]\nprint('a')\nfail()`,
    /ZeroDivisionError.*IndexError.*"code":1/s,
  ],
  'a hook for exceptions': [
    `import sys\nsys.excepthook = lambda kind, error, trace: print(kind, trace.tb_next)\n1 / 0`,
    /ZeroDivisionError'> None/,
  ],
  'an interrupt': [`raise KeyboardInterrupt`, /KeyboardInterrupt/],
  'a signal': [`import os\nos.abort()`, /SIGABRT/],
  'atexit after threads': [
    `import atexit, threading, time
atexit.register(print, 'last')
threading.Thread(target=lambda: (time.sleep(0.02), print('thread'))).start()
threading.Thread(target=time.sleep, args=[60], daemon=True).start()`,
    /^thread\nlast\n\|/,
  ],
  'atexit, once': [`import atexit\natexit.register(print, 'last')\nsteps = (step for step in 'ab')`, /^last\n\|/],
  'a crash in a thread': [
    `import threading\nthreading.Thread(target=lambda: 1 / 0).start()`,
    /Exception in thread.*"code":0/s,
  ],
  'endless recursion': [
    `import sys
print(sys.getrecursionlimit())
# PyPy counts bytes of stack, so its depth is not exact.
if sys.implementation.name == 'pypy': sys.excepthook = lambda kind, *_: print(kind)
def dive(): dive()
dive()`,
    /^1000\n.*RecursionError/s,
  ],
  'deep recursion': [
    `import sys, threading
sys.setrecursionlimit(2**31 - 1)
sys.setrecursionlimit(10**6)
depth = lambda left: left and depth(left - 1) + 1
print(depth(30000))
threading.stack_size(1 << 26)
threading.Thread(target=lambda: print(depth(30000))).start()`,
    /^30000\n30000/,
  ],
  "the kernel's limits": [
    `import resource as r\nprint([r.getrlimit(each) for each in (r.RLIMIT_STACK, r.RLIMIT_CPU, r.RLIMIT_FSIZE, r.RLIMIT_NOFILE)])`,
    /\(276824064,/,
  ],
  'the working folder': [
    `import os\nprint(os.listdir(), os.path.samefile('.', os.environ['HOME']))\nos.makedirs('a/b')`,
    /^\[\] True/,
  ],
  'a child that is left behind': [
    `import os, time\nif os.fork() == 0: os.setsid(); time.sleep(60)\nprint('a')`,
    /^a\n\|/,
  ],
};

export const SIGNS = Object.entries(BEHAVIOURS).map(([name, [, sign]]) => ({ name, sign }));

/** All of them as one program, which saves a build for each. Its last argument says which one to run. */
export const ALL_BEHAVIOURS = [
  `"""Text."""\nimport sys\nrow = sys.argv.pop()`,
  ...Object.entries(BEHAVIOURS).map(([name, [code]]) => `if row == "${name}":\n${code.replace(/^/gm, '    ')}`),
].join('\n');
