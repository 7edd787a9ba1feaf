import type { Format, Plugin } from 'esbuild';
import { Refusal } from '../../common/refusal.js';
import { bundle } from '../../programs/languages/bundle.js';
import type { Program } from '../../programs/program.js';

/** A game imports its shape as plain data, so that no solution has to carry the parser. */
export const SHAPE_IMPORTS: Plugin = {
  name: 'shapes',
  setup(build) {
    build.onLoad({ filter: /\.shape$/, namespace: 'file' }, async ({ path }) => {
      const { shapeModule } = await import('./shape-module.js');
      try {
        return { contents: shapeModule(path) };
      } catch (error) {
        if (error instanceof Refusal) return { errors: [{ text: error.message }] };
        throw error;
      }
    });
  },
};

/** One JavaScript file for a program that may import `.shape` files. */
export const bundleWithShapes = (program: Program, format: Format, ...more: Plugin[]): Promise<string> =>
  bundle(program, 'ts', format, [SHAPE_IMPORTS, ...more]);
