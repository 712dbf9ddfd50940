// The same answers from jsdom and React for less work.
import React from 'react';

/** With no style sheet loaded, whether an element shows depends on its tag, these attributes and its ancestors. */
const DECIDING = ['style', 'hidden', 'open', 'type'];

function kindOf(element) {
  if (!element) return '';
  const values = DECIDING.map((name) => `[${element.getAttribute(name)}]`);
  return `${kindOf(element.parentElement)}>${element.localName}${values}`;
}

// A query by role asks for the style of every element that it meets, and jsdom forgets them all at each change.
const computeStyle = getComputedStyle;
const styles = new Map();
globalThis.getComputedStyle = (element) => {
  const kind = kindOf(element);
  if (!styles.has(kind)) styles.set(kind, computeStyle(element));
  return styles.get(kind);
};

// A query by label asks each control for its labels, and jsdom walks the whole document for each.
for (const { prototype } of [HTMLButtonElement, HTMLInputElement]) {
  const allLabels = Object.getOwnPropertyDescriptor(prototype, 'labels').get;
  Object.defineProperty(prototype, 'labels', {
    get() {
      return this.id || this.closest('label') ? allLabels.call(this) : [];
    },
  });
}

// React takes a stack trace for each element, to show in warnings, until it has taken too many.
const internals = React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE;
Object.defineProperty(internals, 'recentlyCreatedOwnerStacks', { get: () => Infinity, set() {} });
