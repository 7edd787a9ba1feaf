/** Contest systems run Python solutions with PyPy, and a package's time limit counts on that. */
import which from 'which';
import type { Language } from './language.js';
import { findPython } from './toolchains.js';

const COMMAND = 'pypy3';

/** Fails for syntax that is too new, and for a module that is not installed, such as numpy. It runs none of the program. */
const CHECK = `import ast, importlib.util, pathlib, sys
files = [pathlib.Path(name) for name in sys.argv[1:]]
own = {part for file in files for part in file.with_suffix("").parts}
for file in files:
  compile(file.read_bytes(), str(file), "exec")
  for node in ast.walk(ast.parse(file.read_bytes())):
    names = [one.name for one in node.names] if type(node) is ast.Import else []
    names += [node.module] if type(node) is ast.ImportFrom and node.level == 0 else []
    for top in {name.split(".")[0] for name in names} - own:
      if top not in sys.modules and not importlib.util.find_spec(top): sys.exit("no module " + top)`;

export const hasPypy = (): boolean => which.sync(COMMAND, { nothrow: true }) !== null;

/** The user's own choice of a Python comes first. */
export const onPypy = (python: Language): Language => ({
  ...python,
  findToolchain: async (tools) =>
    tools.python === undefined && hasPypy()
      ? findPython(COMMAND).catch(() => python.findToolchain(tools))
      : python.findToolchain(tools),
  compile: ({ path }, { main, files }) => [
    [path, '-I', '-c', CHECK, main, ...files.map((file) => file.path).filter((name) => name.endsWith('.py'))],
  ],
  fallback: (program) => ({ ...program, prefersPypy: false }),
});
