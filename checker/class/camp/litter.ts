/** What systems, editors and compilers leave among a student's files. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const SYSTEM_NAME = /^(\..*|__MACOSX|Thumbs\.db|desktop\.ini)$/is;
const TOOL_FOLDER = /^(__pycache__|node_modules|CMakeFiles|cmake-build-.*|.*\.(dSYM|tlog|xcodeproj))$/;
/** Cargo's output, and a virtual environment of Python, under any name. */
const TOOL_FOLDER_MARKS = ['CACHEDIR.TAG', 'pyvenv.cfg'];
const BY_PRODUCTS = [
  /^[^.]*$|^a\.out$|\.(exe|o|obj|class|jar|pyc|pdb|ilk|idb|d|gch)$/i,
  /\.(h|hh|hpp|bak|swp)$|~$/i,
  /^(CMakeLists\.txt|CMakeCache\.txt|Cargo\.(toml|lock))$|\.(cmake|sln|vcxproj(\.\w+)?|iml|cbp|depend|layout|dev)$/i,
];

export const isSystemName = (name: string): boolean => SYSTEM_NAME.test(name);

export const isToolFolder = (parent: string, name: string): boolean =>
  TOOL_FOLDER.test(name) || TOOL_FOLDER_MARKS.some((mark) => existsSync(join(parent, name, mark)));

/** Compiled code, a header, a backup or a project file: what comes with a source file. */
export const isByProduct = (name: string): boolean => BY_PRODUCTS.some((pattern) => pattern.test(name));
