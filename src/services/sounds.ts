import type { Outcome } from '@/rules/battleship/types';

export type Sound = Outcome | 'won' | 'lost';

/**
 * A tone that glides from one pitch to another as it fades, or a hiss whose highest pitch does.
 * Pitches are in hertz, times in seconds.
 */
interface Glide {
  wave: OscillatorType | 'noise';
  from: number;
  to: number;
  start: number;
  length: number;
}

/** A tune waits for the sinking that ended the game. */
const TUNE_START = 0.7;

/** Its last note is held. */
const tune = (beat: number, pitches: number[]): Glide[] =>
  pitches.map((pitch, index) => ({
    wave: 'triangle',
    from: pitch,
    to: pitch,
    start: TUNE_START + index * beat,
    length: index === pitches.length - 1 ? 1.2 : beat * 2.5,
  }));

const BLAST: Glide[] = [
  { wave: 'noise', from: 2600, to: 90, start: 0, length: 0.5 },
  { wave: 'square', from: 150, to: 40, start: 0, length: 0.25 },
];

const SOUNDS: Record<Sound, Glide[]> = {
  miss: [
    { wave: 'sine', from: 280, to: 760, start: 0, length: 0.12 },
    { wave: 'noise', from: 900, to: 6000, start: 0.04, length: 0.3 },
  ],
  hit: BLAST,
  sunk: [
    ...BLAST,
    { wave: 'noise', from: 1400, to: 60, start: 0.28, length: 1 },
    { wave: 'sawtooth', from: 210, to: 45, start: 0.25, length: 0.9 },
    { wave: 'sine', from: 240, to: 620, start: 0.62, length: 0.09 },
    { wave: 'sine', from: 300, to: 780, start: 0.76, length: 0.08 },
  ],
  won: tune(0.13, [392, 523, 659, 784, 659, 1047]),
  lost: tune(0.28, [392, 349, 311, 262]),
};

/** Milliseconds on and off, in turn. */
const VIBRATIONS: Record<Sound, number[]> = {
  miss: [12],
  hit: [60],
  sunk: [60, 190, 220],
  won: [60, 640, 50, 80, 50, 80, 200],
  lost: [60, 640, 450],
};

const VOLUME = 0.14;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;

function whiteNoise({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  // A filter takes most of its power, so it starts louder than a tone.
  buffer.copyToChannel(
    Float32Array.from({ length: sampleRate }, () => Math.random() * 6 - 3),
    0,
  );
  return buffer;
}

function play(audio: AudioContext, { wave, from, to, start, length }: Glide): void {
  const [begin, end] = [audio.currentTime + start, audio.currentTime + start + length];
  const source =
    wave === 'noise'
      ? new AudioBufferSourceNode(audio, { buffer: (noise ??= whiteNoise(audio)) })
      : new OscillatorNode(audio, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(audio));
  const volume = new GainNode(audio);
  const { frequency } = pitched as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(from, begin).exponentialRampToValueAtTime(to, end);
  volume.gain.setValueAtTime(VOLUME, begin).exponentialRampToValueAtTime(0.001, end);
  pitched.connect(volume).connect(audio.destination);
  source.start(begin);
  source.stop(end);
}

/** A device that can vibrate does that too. */
export function playSound(sound: Sound): void {
  navigator.vibrate?.(VIBRATIONS[sound]);
  context ??= new AudioContext();
  void context.resume();
  for (const glide of SOUNDS[sound]) play(context, glide);
}
