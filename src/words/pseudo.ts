import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { english } from './en';
import type { Translation } from './languages';

// A made-up language for testing: English, longer and with every letter changed. A browser set to ar-XB gets it.

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const CHANGED = 'àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ';

/** Doubling the vowels makes a sentence about a third longer, as Spanish or Russian would. */
export const disguised = (text: string): string =>
  text.replace(/[aeiou]/g, '$&$&').replace(/[a-z]/gi, (letter) => CHANGED[PLAIN.indexOf(letter)]);

function disguise(elements: MessageFormatElement[]): MessageFormatElement[] {
  for (const element of elements) {
    if (element.type === TYPE.literal) element.value = disguised(element.value);
    if ('options' in element) Object.values(element.options).forEach(({ value }) => disguise(value));
    if ('children' in element) disguise(element.children);
  }
  return elements;
}

export default {
  direction: 'rtl',
  messages: Object.fromEntries(Object.entries(english).map(([id, text]) => [id, disguise(parse(text))])),
} satisfies Translation;
