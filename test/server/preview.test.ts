import { serverFor } from './support/server';

const server = serverFor();

const pictureOf = async () => /og:image" content="(.*?)"/.exec(await (await fetch(server.address)).text())[1];

test('a link’s preview has a title, and a picture at the address that was asked', async () => {
  expect(await (await fetch(server.address)).text()).toContain('og:title" content="Hindsight');
  expect(await pictureOf()).toBe(`${server.address}preview.jpg`);
  expect((await (await fetch(await pictureOf())).blob()).type).toBe('image/jpeg');
});

test('behind a proxy, the picture is at the public address', async () => {
  await server.restart({ PUBLIC_URL: 'https://games.example/hindsight' });
  expect(await pictureOf()).toBe('https://games.example/hindsight/preview.jpg');
});
