import { expect, test } from 'vitest';
import { CATALOGUE } from '../../scripts/catalogue.js';
import { importGame } from '../support/games.js';

test.each(CATALOGUE)(
  '$id deals a readable position that can be won, and takes its own moves as typed',
  async ({ id }) => {
    const { service } = await importGame(id);
    for (const level of [1, 3, 5]) {
      const position = service.deal(level, 1, 0, false);
      const { outcome, picture } = service.view(position);
      expect(outcome).not.toBe('loss');
      expect(picture.length).toBeLessThan(1200);
      expect(service.tryMove(position, service.opponentTurn(position, 1, 0).written)).toMatchObject({ isBest: true });
      expect(service.tryMove(position, '?? !!')).toBeTypeOf('string');
    }
  },
);
