import type { Outcome } from '../rules/battleship/types';

/** A tone that glides from one pitch to another as it fades. Pitches are in hertz, times in seconds. */
interface Glide {
  wave: OscillatorType;
  from: number;
  to: number;
  start: number;
  length: number;
}

const SOUNDS: Record<Outcome, Glide[]> = {
  miss: [{ wave: 'sine', from: 280, to: 760, start: 0, length: 0.12 }],
  hit: [
    { wave: 'square', from: 150, to: 45, start: 0, length: 0.22 },
    { wave: 'sawtooth', from: 95, to: 35, start: 0, length: 0.28 },
  ],
  sunk: [
    { wave: 'square', from: 150, to: 40, start: 0, length: 0.25 },
    { wave: 'triangle', from: 420, to: 55, start: 0.12, length: 0.6 },
  ],
};

const VOLUME = 0.14;

let context: AudioContext | undefined;

export function playSound(outcome: Outcome): void {
  context ??= new AudioContext();
  void context.resume();
  for (const { wave, from, to, start, length } of SOUNDS[outcome]) {
    const begin = context.currentTime + start;
    const oscillator = new OscillatorNode(context, { type: wave });
    const volume = new GainNode(context);
    oscillator.frequency.setValueAtTime(from, begin).exponentialRampToValueAtTime(to, begin + length);
    volume.gain.setValueAtTime(VOLUME, begin).exponentialRampToValueAtTime(0.001, begin + length);
    oscillator.connect(volume).connect(context.destination);
    oscillator.start(begin);
    oscillator.stop(begin + length);
  }
}
