/** Something that can be built and run. */
export interface Program {
  readonly name: string;
  /** Its source file. Local headers and imports are looked up beside it. */
  readonly path: string;
  /** Built in place of the file's own content. */
  readonly text?: string;
  /** The id of a language, where the file's name does not tell. */
  readonly language?: string;
}

export interface SourceFile {
  /** Relative to the build folder. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** All that a build depends on, read once: what is hashed is exactly what is compiled. */
export interface Sources {
  readonly main: string;
  readonly files: readonly SourceFile[];
}

export class CompileError extends Error {}
