// What jsdom lacks and the page uses.
import { configure } from '@testing-library/dom';
import '@testing-library/jest-dom';
import { TextDecoder, TextEncoder } from 'node:util';
import { readTranslations } from './translations';

// A busy machine must not fail a test that waits for a screen, storage or a server.
configure({ asyncUtilTimeout: 15_000 });

Object.assign(globalThis, {
  // The build defines this.
  TRANSLATION_NAMES: Object.fromEntries(readTranslations().map(({ tag, name }) => [tag, name])),
  TextDecoder,
  TextEncoder,
  structuredClone: (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value))),
  // A test gives the window a shape by mocking this.
  matchesMedia: () => false,
  matchMedia: (query) => ({
    get matches() {
      return window.matchesMedia(query);
    },
    addEventListener() {},
    removeEventListener() {},
  }),
  ResizeObserver: class {
    observe() {}
    unobserve() {}
    disconnect() {}
  },
});

// jsdom lays nothing out, and a long list with no height draws no rows.
Object.defineProperty(HTMLElement.prototype, 'clientHeight', {
  get() {
    return this.lastElementChild?.tagName === 'OL' ? 300 : 0;
  },
});

Object.assign(HTMLDialogElement.prototype, {
  showModal() {
    this.open = true;
  },
  close() {
    this.open = false;
    this.dispatchEvent(new Event('close'));
  },
});

Object.assign(Element.prototype, { scrollTo() {}, scrollIntoView() {}, setPointerCapture() {} });
