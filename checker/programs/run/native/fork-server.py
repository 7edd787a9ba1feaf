"""
Starts Python once, and forks it for each run of one program. fork-server.h is the other side, and describes the two sockets.
Arguments: MAIN, the modules to import ahead (with commas), the data folder or "", and the sockets ORDERS and RUNS.

The program's own code never runs in the server. Any error here ends the server, and the launcher then starts a fresh process.
tests/checker/programs/run/fork-server.slow.test.ts compares forked runs with fresh ones.
"""
import sys

del sys.path[0]

import _socket
import atexit
import gc
import io
import os

MAIN, MODULES, DATA_FOLDER, ORDERS, RUNS = sys.argv[1:]
FOLDER = os.path.dirname(os.path.realpath(MAIN))
IS_CPYTHON = sys.implementation.name == "cpython"
MAX_COMMAND_BYTES = 16384
INT_BYTES = 4
INT_MAX = 2**31 - 1
FILE_TYPES = (io.FileIO, io.BufferedReader, io.BufferedWriter, io.BufferedRandom, io.TextIOWrapper)


def import_ahead():
    started_with = set(sys.modules)
    for name in filter(None, MODULES.split(",")):
        try:
            __import__(name)
        except ImportError:
            pass  # The run meets the same error, if it comes to that line.
    own = {name.partition(".")[0] for name in os.listdir(FOLDER)}
    if own & (set(sys.modules) - started_with):
        sys.exit("one of the program's files hides a module")


def compile_main():
    """Gives the code, and the compiler's warnings, which each run must print."""
    with open(MAIN, "rb") as file:
        source = file.read()
    sys.stderr = warnings = io.StringIO()
    code = compile(source, MAIN, "exec", dont_inherit=True)
    sys.stderr = sys.__stderr__
    return code, warnings.getvalue()


def count_own_frames():
    """How much of the recursion limit is used up beneath a program. Must be called from where `run` is."""
    usual, low = sys.getrecursionlimit(), 40
    probe = {"depth": 1}
    code = compile("def dive():\n global depth\n depth += 1\n dive()\ndive()", "", "exec")
    sys.setrecursionlimit(low)
    try:
        exec(code, probe)
    except RecursionError:
        sys.setrecursionlimit(usual)
    return low - probe["depth"]


def hide_own_frames(count):
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit

    def getrecursionlimit():
        return get_limit() - count

    def setrecursionlimit(limit):
        set_limit(limit + count if isinstance(limit, int) and 0 < limit <= INT_MAX - count else limit)

    setrecursionlimit(get_limit())
    sys.getrecursionlimit, sys.setrecursionlimit = getrecursionlimit, setrecursionlimit


def serve(orders):
    """Returns only in a spare process. The process in the middle ends, so that the launcher becomes the parent of the spares."""
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nothing, stream)
    os.close(nothing)
    if IS_CPYTHON:
        # The collector would touch, and so copy, every page.
        gc.freeze()
    is_first = True
    for (count,) in iter(lambda: os.read(orders, 1), b""):
        middle = os.fork()
        if middle == 0:
            os.close(orders)
            for _ in range(count):
                if os.fork() == 0:
                    return
            os._exit(0)
        _, failure = os.waitpid(middle, 0)
        # A library whose threads outlast a fork would miss them in the run.
        if failure or is_first and len(os.listdir("/proc/self/task")) > 1:
            break
        is_first = False
        os.write(orders, b"%d" % count)
    os._exit(0)


def copy_data():
    for folder, _, names in os.walk(DATA_FOLDER):
        place = os.path.relpath(folder, DATA_FOLDER)
        os.makedirs(place, exist_ok=True)
        for name in names:
            target = os.open(os.path.join(place, name), os.O_WRONLY | os.O_CREAT, 0o755)
            with open(target, "wb") as copy, open(os.path.join(folder, name), "rb") as original:
                copy.write(original.read())


def await_run(runs):
    """Makes this spare process look like a fresh one. Gives the globals of its main module."""
    # Python's own `random` does this at every fork.
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(FRESH_GLOBALS, __file__=MAIN, __loader__=type(__loader__)("__main__", MAIN))

    command, ((_, _, streams),), _, _ = runs.recvmsg(MAX_COMMAND_BYTES, _socket.CMSG_SPACE(3 * INT_BYTES))
    os.setsid()
    for stream, received in enumerate(memoryview(streams).cast("i")):
        os.dup2(received, stream)
        os.close(received)
    words = command.decode(sys.getfilesystemencoding(), "surrogateescape").split("\0")[:-1]
    sys.argv[:] = words[words.index(MAIN) :]
    if hasattr(sys, "orig_argv"):
        sys.orig_argv[sys.orig_argv.index(__file__) :] = sys.argv
    if DATA_FOLDER:
        copy_data()
    runs.send(b"%d" % os.getpid())
    runs.close()
    return vars(main)


def hide_own_traceback():
    hook = sys.excepthook

    def report(kind, error, trace):
        first = None
        entries = []
        while trace:
            if trace.tb_frame.f_globals is not globals():
                entries.append(trace)
            trace = trace.tb_next
        for entry in reversed(entries):
            entry.tb_next, first = first, entry
        sys.excepthook, sys.last_traceback = hook, first
        hook(kind, error.with_traceback(first), first)

    sys.excepthook = report


def flush():
    sys.stdout.flush()
    sys.stderr.flush()


def has_work_at_exit():
    """Whether an object of this run would do something as Python ends: a file that is still open for writing, say."""
    if sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return True
    objects = gc.get_objects()
    # Through ctypes, a program may have left output in the C library's buffers.
    kinds = {kind for kind in set(map(type, objects)) if hasattr(kind, "__del__") or kind.__module__ == "ctypes"}
    if not kinds:
        return False
    return not kinds.issubset(FILE_TYPES) or any(
        type(each) in kinds and not each.closed and each.writable() for each in objects
    )


def end_early(status):
    """Python takes longer to free its objects than a short run takes. This returns where that step cannot be left out."""
    if not IS_CPYTHON or not (status is None or type(status) is int and 0 <= status < 256):
        return
    try:
        flush()
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        flush()
        if not has_work_at_exit():
            os._exit(status or 0)
    except Exception:
        pass  # Python's own ending knows what to do about it.


def run(code, warnings, runs):
    scope = await_run(runs)
    if warnings:
        sys.stderr.write(warnings)
    try:
        exec(code, scope)
    except SystemExit as ending:
        end_early(ending.code)
        raise
    except BaseException:
        hide_own_traceback()
        raise
    end_early(0)


# Which of these a main module starts with depends on the version.
FRESH_GLOBALS = {name: value for name, value in globals().items() if name in ("__annotations__", "__builtins__", "__cached__")}
import_ahead()
CODE, WARNINGS = compile_main()
if IS_CPYTHON:
    hide_own_frames(count_own_frames())
sys.path.insert(0, FOLDER)
SOCKET = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET, 0, int(RUNS))
serve(int(ORDERS))
run(CODE, WARNINGS, SOCKET)
