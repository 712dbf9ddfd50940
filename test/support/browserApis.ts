// What jsdom lacks and the page uses.
import '@testing-library/jest-dom';
import { TextDecoder, TextEncoder } from 'node:util';

Object.assign(globalThis, {
  TextDecoder,
  TextEncoder,
  structuredClone: (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value))),
  matchMedia: () => ({ matches: false, addEventListener() {}, removeEventListener() {} }),
  ResizeObserver: class {
    observe() {}
    disconnect() {}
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
