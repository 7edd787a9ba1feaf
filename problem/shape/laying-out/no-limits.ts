/** Has the names of `limits.ts`, and limits nothing. */
const nothing = (): undefined => undefined;

export { nothing as addFieldRule, nothing as addImplied, nothing as addRequirement, nothing as addRowsRule };
export { nothing as mostTurnsOf, nothing as refuseRule };

export const patternRule = (): object => ({ fault: nothing });

export class Restrictions {
  addAfter = nothing;
  requireAllPlaced = nothing;
  rulesOfEdges = (): string[] => [];
}
