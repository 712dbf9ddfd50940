import { createParser } from 'eventsource-parser';
import { request as httpRequest } from 'node:http';

let profiles = 0;

export const freshEmail = () => `player${++profiles}@example.org`;

/** Node's own client, because `fetch` will not send a made-up Host header. */
export const send = (url, { method = 'GET', headers = {}, body = undefined } = {}) =>
  new Promise((resolve, reject) =>
    httpRequest(url, { method, headers }, resolve).on('error', reject).end(body),
  );

async function follow(url, token) {
  const response = await send(url, { headers: { authorization: `Bearer ${token}` } });
  const events = [];
  let wake = () => {};
  const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data)) });
  response.setEncoding('utf8').on('error', () => {});
  response.on('data', (text) => {
    parser.feed(text);
    wake();
  });
  return {
    status: response.statusCode,
    events,
    closed: new Promise((resolve) => response.on('close', resolve)),
    close: () => response.destroy(),
    async until(wanted) {
      while (!events.some(wanted)) await new Promise((resolve) => (wake = resolve));
      return events.find(wanted);
    },
  };
}

/** Calls the API at `address()` as the holder of a token. */
export function clientOf(address, token = undefined, extraHeaders = {}) {
  const call =
    (method) =>
    async (path, json = undefined) => {
      const headers = {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(json !== undefined && { 'content-type': 'application/json' }),
        ...extraHeaders,
      };
      const body = typeof json === 'string' ? json : JSON.stringify(json);
      const response = await send(`${address()}api${path}`, { method, headers, body });
      const text = Buffer.concat(await response.toArray()).toString();
      const isCsv = response.headers['content-type']?.startsWith('text/csv');
      return {
        status: response.statusCode,
        headers: response.headers,
        text,
        body: text && !isCsv && JSON.parse(text),
      };
    };
  return {
    token,
    get: call('GET'),
    post: call('POST'),
    put: call('PUT'),
    patch: call('PATCH'),
    delete: call('DELETE'),
    follow: (path) => follow(`${address()}api${path}`, token),
    as: (other) => clientOf(address, other, extraHeaders),
    at: (other) => clientOf(other, token, extraHeaders),
    with: (headers) => clientOf(address, token, headers),
    async signIn(email = freshEmail()) {
      const { body } = await call('POST')('/sessions', { email });
      return { ...clientOf(address, body.token), ...body };
    },
  };
}

/** The status and the code, to compare in one go. */
export const refusal = ({ status, body }) => `${status} ${body.code}`;
