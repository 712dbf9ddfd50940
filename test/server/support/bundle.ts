import { execFileSync } from 'node:child_process';

// Its command, since its library refuses to load in jsdom.
const ESBUILD = require.resolve('esbuild/bin/esbuild');

const bundles = new Map();

/** A thread or a process is outside Jest and cannot read TypeScript, so it is given a bundle. */
export function bundleOf(file) {
  if (!bundles.has(file)) {
    const define = `--define:__dirname=${JSON.stringify(__dirname)}`;
    const args = [file, '--bundle', '--platform=node', '--packages=external', define];
    bundles.set(file, execFileSync(ESBUILD, args, { encoding: 'utf8', maxBuffer: Infinity }));
  }
  return bundles.get(file);
}
