import { unwrap } from '@/lib/result';
import { standingsOf } from '@/store/battleship/campaign';
import { winOver } from '../support/campaign';
import { checked, idOf } from '../support/records';
import { freshEmail } from './support/client';
import { devicesOf } from './support/devices';
import { serverFor } from './support/server';

const openDevice = devicesOf(serverFor());

test('stars follow a profile, and of two guesses in one game the first to arrive stands', async () => {
  const email = freshEmail();
  const [phone, laptop] = [await openDevice(email), await openDevice(email)];
  async function settle() {
    for (const device of [phone, laptop, phone]) await device.syncAll();
  }
  await phone.library.adoptAll([winOver('deckhand', 1), winOver('smuggler', 2)].map(checked));
  await settle();

  await laptop.library.noteGuess(idOf(1), 'across');
  await phone.library.rename(idOf(1), 'Lunch');
  await phone.library.noteGuess(idOf(2), 'top');
  await laptop.library.noteGuess(idOf(2), 'edges');
  await settle();
  for (const { library } of [phone, laptop]) {
    expect(standingsOf(unwrap(await library.listOwn())).slice(0, 3)).toMatchObject([
      { stars: { win: true, habit: true } },
      { stars: { win: true, habit: false }, wrongGuesses: ['top'] },
      { isOpen: true },
    ]);
  }
});
