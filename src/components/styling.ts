export const classNames = (...names: (string | false | null | undefined)[]): string =>
  names.filter(Boolean).join(' ');

/** A colour by its meaning. Elements take it as `data-tone`, and the `.tones()` mixin turns it into `--tone`. */
export type Tone = 'success' | 'info' | 'caution' | 'warning' | 'danger';
