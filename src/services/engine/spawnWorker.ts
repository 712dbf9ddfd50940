// Alone in its file, because Jest cannot load `import.meta`.
export const spawnWorker = (): Worker =>
  new Worker(/* webpackChunkName: "engine" */ new URL('./engine.worker.ts', import.meta.url));
