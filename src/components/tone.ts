/** A colour by its meaning. Elements take it as `data-tone`, and the `.tones()` mixin turns it into `--tone`. */
export type Tone = 'success' | 'info' | 'caution' | 'warning' | 'danger';
