// Jest gives each test file a sandbox, and runs the project's modules in it afresh. So does this, with less waste.
const { runInContext, runInNewContext, Script } = require('node:vm');
const { default: Runtime } = require('jest-runtime');

/** Large libraries that a worker loads once. They cannot be mocked, and see no page, fake timer or test's `process.env`. */
const SHARED = [
  '@fastify',
  'esbuild',
  'fast-check',
  'fastify',
  'fastify-type-provider-zod',
  'kysely',
  'libsql',
  'zod',
];

/** `Math`, `Object` and their like, but not those that Jest replaces, nor `eval`, whose name is special. */
const BUILT_INS = Object.entries(runInNewContext('Object.getOwnPropertyDescriptors(globalThis)'))
  .filter(([name, { configurable }]) => configurable && !['Date', 'Intl', 'console', 'eval'].includes(name))
  .map(([name]) => name);

const compiled = new Map();

/** A module's code as a script that gives its function. It is compiled once, and runs in any sandbox. */
function scriptOf(code, filename, parameters) {
  const key = `${filename} ${parameters}`;
  if (compiled.get(key)?.code !== code) {
    const script = new Script(`(function (${parameters}) {\n${code}\n})`, { filename, lineOffset: -1 });
    compiled.set(key, { code, script });
  }
  return compiled.get(key).script;
}

module.exports = class extends Runtime {
  constructor(config, environment, ...rest) {
    super(config, environment, ...rest);
    const sandbox = environment.getVmContext();
    // Each read of a sandbox's global is a call into Node, and a constant of the same name hides it.
    runInContext(`const { ${BUILT_INS} } = this;`, sandbox);
    const { executor } = this;
    executor.compile = (code, filename) =>
      scriptOf(code, filename, executor.injectedModuleParameters).runInContext(sandbox);
  }

  requireModuleOrMock(from, name) {
    return SHARED.includes(name.split('/')[0]) ? require(name) : super.requireModuleOrMock(from, name);
  }
};
