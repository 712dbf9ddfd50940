import { buildSync } from 'esbuild';

const bundles = new Map();

/** A thread or a process is outside Jest and cannot read TypeScript, so it is given a bundle. */
export function bundleOf(file) {
  if (!bundles.has(file)) {
    const { outputFiles } = buildSync({
      entryPoints: [file],
      bundle: true,
      platform: 'node',
      packages: 'external',
      define: { __dirname: JSON.stringify(__dirname) },
      write: false,
    });
    bundles.set(file, outputFiles[0].text);
  }
  return bundles.get(file);
}
