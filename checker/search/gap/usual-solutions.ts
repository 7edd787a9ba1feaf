import type { Package, PackageSolution } from '../../judging/package.js';

/** What `gap` times, unless other solutions are named. */
export function usualSolutions({ manifest: { solutions } }: Package): PackageSolution[] {
  return solutions.filter(({ role, showsGap }) => showsGap ?? (role === 'reference' || role === 'search'));
}
