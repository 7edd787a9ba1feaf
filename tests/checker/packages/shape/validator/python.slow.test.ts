import { testWith } from '../../../../support/programs.js';
import { expectAgreementOnDraws } from './agreement.js';

testWith('python3')('the written validator agrees with ours on many drawn and damaged inputs', () =>
  expectAgreementOnDraws(250, 2),
);
