import { summarise } from '@/formats/record/summarise';
import { unwrap } from '@/lib/result';
import { gameName, teamName, variantName } from '@/words/names';
import first from '../fixtures/browser/v1-storage.json';
import second from '../fixtures/browser/v2-storage.json';
import { freshBrowser } from '../support/library';
import { checked } from '../support/records';
import { recordsIn, writeReleasedDatabase } from '../support/releasedBrowser';
import { say } from '../support/words';

const summariesIn = (fixture) => fixture.indexedDB.stores.summaries.entries.map(([, summary]) => summary);

async function libraryFrom(fixture) {
  const openTab = freshBrowser();
  await writeReleasedDatabase(fixture);
  return openTab();
}

describe.each([
  [1, first],
  [2, second],
])('the summaries of version %d', (_, fixture) => {
  it('become facts that give the same words, and lose nothing', async () => {
    const library = await libraryFrom(fixture);
    expect(unwrap(await library.listAll())).toHaveLength(summariesIn(fixture).length);
    for (const { name, variant, winner, review, accuracy: _, ...rest } of summariesIn(fixture)) {
      const game = unwrap(await library.summaryOf(rest.id));
      expect(game).toMatchObject({ ...rest, ...(rest.kind === 'minesweeper' && review) });
      expect([gameName(say, game), variantName(say, game.rules)]).toEqual([name, variant]);
      expect(game.winner === undefined ? undefined : teamName(say, game.teams[game.winner])).toBe(winner);
      expect([game.name, game.variant]).toEqual([undefined, undefined]);

      const today = summarise(checked(recordsIn(fixture).find(({ id }) => id === rest.id)));
      expect([game.title, game.teams, game.winner]).toEqual([today.title, today.teams, today.winner]);
    }
  });

  it('keep their stored words where the game itself is damaged', async () => {
    const damaged = structuredClone(fixture);
    damaged.indexedDB.stores.heads.entries.forEach(([, head]) => (head.fields.rules = null));
    const library = await libraryFrom(damaged);
    for (const { id, name, variant } of summariesIn(fixture)) {
      const game = unwrap(await library.summaryOf(id));
      expect(gameName(say, game)).toBe(name);
      expect(variantName(say, game.rules)).toBe(variant);
    }
  });
});

it('counts a replay that was lost on its first click with the rest, though version 2 set it apart', async () => {
  const fixture = structuredClone(second);
  const { id } = summariesIn(fixture).find(({ rules }) => rules.dealer === 'fixed');
  new Map(fixture.indexedDB.stores.heads.entries).get(id).fields.imported = true;
  const library = await libraryFrom(fixture);
  expect(unwrap(await library.summaryOf(id)).rules).toMatchObject({ dealer: 'random', imported: true });
});
