"""Runs a solution inside Pyodide as `python3 solution.py` would. python.ts calls this."""
import atexit
import importlib
import sys
import threading
import traceback
import types
import warnings

FILE = "solution.py"
ENDING = "/tmp/ending"
MOST_FRAMES = 8

# The interpreter is put back as it was before each run, and these would be compiled anew each time.
USUAL_MODULES = "bisect collections copy dataclasses functools heapq itertools math queue re typing"

code = compile("", FILE, "exec")


def prepare(source: str) -> str:
    """Returns the complaint, if the source does not compile."""
    global code
    warnings.simplefilter("ignore")
    for name in USUAL_MODULES.split():
        importlib.import_module(name)
    # There are no threads here. Solutions start one only for its deeper stack.
    vars(threading).update(stack_size=lambda size=0: 0)
    setattr(threading.Thread, "start", lambda thread: thread.run())
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    with open(FILE, "w") as file:
        file.write(source)
    try:
        code = compile(source, FILE, "exec")
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(type(error), error))
    return ""


def report(error: BaseException) -> None:
    below_harness = error.__traceback__ and error.__traceback__.tb_next
    traceback.print_exception(type(error), error, below_harness, limit=-MOST_FRAMES)


def execute() -> tuple[str, int]:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = sys.argv[0] = FILE
    try:
        exec(code, vars(main))
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return "RE" if ending.code else "AC", ending.code or 0
        print(ending.code, file=sys.stderr)
        return "RE", 1
    except MemoryError:
        return "MLE", 1
    except BaseException as error:
        report(error)
        return "RE", 1
    finally:
        atexit._run_exitfuncs()
        vars(main).clear()  # which flushes any writer of the solution's own
    return "AC", 0


def run() -> None:
    verdict, status = execute()
    for stream in sys.stdout, sys.stderr, sys.__stdout__:
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    with open(ENDING, "w") as file:
        file.write(f"{verdict} {status}")
