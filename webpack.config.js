const browserslist = require('browserslist');
const CompressionPlugin = require('compression-webpack-plugin');
const CopyPlugin = require('copy-webpack-plugin');
const CssMinimizerPlugin = require('css-minimizer-webpack-plugin');
const HtmlPlugin = require('html-webpack-plugin');
const { browserslistToTargets } = require('lightningcss');
const MiniCssExtractPlugin = require('mini-css-extract-plugin');
const { readdirSync, readFileSync } = require('node:fs');
const path = require('node:path');
const { BannerPlugin, DefinePlugin } = require('webpack');
const { GenerateSW } = require('workbox-webpack-plugin');
const { dependencies } = require('./package.json');

const cache = { type: 'filesystem', buildDependencies: { config: [__filename] } };

const resolve = { extensions: ['.ts', '.tsx', '.js'], alias: { '@': path.join(__dirname, 'src') } };

// `npm run typecheck` checks the types, once for both bundles.
const typescript = { test: /\.tsx?$/, loader: 'ts-loader', options: { transpileOnly: true } };

// This library is published with static blocks in its classes, which Safari cannot read before 16.4.
const olderSyntax = {
  test: /node_modules[\\/]intl-messageformat[\\/].*\.js$/,
  loader: 'ts-loader',
  options: { transpileOnly: true, instance: 'older', compilerOptions: { allowJs: true, target: 'es2021' } },
};

const less = {
  test: /\.less$/,
  use: [
    MiniCssExtractPlugin.loader,
    {
      loader: 'css-loader',
      options: {
        modules: {
          auto: true,
          namedExport: false,
          exportLocalsConvention: 'as-is',
          // Readable, and smaller once gzipped than a hash. A test keeps the files' names distinct.
          getLocalIdent: ({ resourcePath }, _, local) =>
            `${path.basename(resourcePath, '.module.less')}-${local}`,
        },
      },
    },
    {
      loader: 'less-loader',
      options: {
        additionalData: "@import 'tokens';",
        lessOptions: { paths: [path.join(__dirname, 'src/styles')] },
      },
    },
  ],
};

// No `skipWaiting`: a new version waits for the player to press Update, or for every tab to close.
const offlineCache = () =>
  new GenerateSW({
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    ignoreURLParametersMatching: [/./],
    exclude: ['preview.jpg'],
    // For a tab that still runs an earlier version. `services/offline.ts` fills this cache.
    runtimeCaching: [
      {
        urlPattern: /\/assets\//,
        handler: 'CacheFirst',
        options: { cacheName: 'earlier-assets', matchOptions: { ignoreSearch: true, ignoreVary: true } },
      },
    ],
  });

// Brotli's best is too slow to run on each request, and a seventh smaller than what the server can do then.
const compressAhead = () =>
  new CompressionPlugin({ algorithm: 'brotliCompress', test: /^assets\/.*\.(js|css)$/ });

// Lightning CSS also adds the prefixes, and rewrites the newer syntax, that `browserslist` calls for.
const cssMinimizer = () =>
  new CssMinimizerPlugin({
    minify: CssMinimizerPlugin.lightningCssMinify,
    minimizerOptions: { targets: browserslistToTargets(browserslist()) },
    parallel: false,
  });

// How to play leads to the players' pages, and the inspector to the tour, so the page carries a copy of each.
const isCarried = (file) => /(players[\\/][\w-]+|redux-tour)\.md$/.test(file);

async function toManualPage(markdown, file) {
  const { Marked } = await import('marked');
  const read = (name) => readFileSync(path.join(__dirname, name), 'utf8');
  function link({ href, text }) {
    const target = path.join(path.dirname(file), href.split('#')[0]);
    const words = marked.parseInline(text);
    return isCarried(target) ? `<a href="${path.parse(target).name}.html">${words}</a>` : words;
  }
  const marked = new Marked({ renderer: { link } });
  const menu = [...read('docs/README.md').matchAll(/\[(.+)\]\(players\/(.+?)\.md\)/g)];
  const parts = {
    title: /^# (.*)/.exec(markdown)[1],
    menu: menu.map(([, title, name]) => `<a href="${name}.html">${title}</a>`).join('\n'),
    text: marked.parse(String(markdown)),
  };
  return read('public/manual.html').replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
}

// A language is one file. The list under Options and the install manifests are made from the files that are there.
const TRANSLATIONS = path.join(__dirname, 'src/words/translations');
const readJson = (...parts) => JSON.parse(readFileSync(path.join(...parts), 'utf8'));

const translations = () =>
  readdirSync(TRANSLATIONS).map((file) => ({ tag: path.parse(file).name, ...readJson(TRANSLATIONS, file) }));

const translationNames = () => Object.fromEntries(translations().map(({ tag, name }) => [tag, name]));

// Where the app cannot start, `index.html` says why. Without scripts it cannot choose a language, so it uses them all.
function cannotStartNotices() {
  const cannotStart = {
    noScript: 'Hindsight needs JavaScript.',
    oldBrowser:
      'This browser is too old for Hindsight, which needs iOS or Safari 15.4, Chrome or Edge 108, Firefox 121, or anything newer.',
  };
  const languages = [{ tag: 'en', direction: 'ltr', cannotStart }, ...translations()];
  const notice = ({ tag, direction, cannotStart }, why) =>
    `<p role="alert" lang="${tag}" dir="${direction}" style="margin: 2em; font: 1.1em/1.5 sans-serif">${cannotStart[why]}</p>`;
  return {
    noScript: languages.map((each) => notice(each, 'noScript')).join(''),
    oldBrowser: Object.fromEntries(
      languages.map((each) => [each.tag.split('-')[0], notice(each, 'oldBrowser')]),
    ),
  };
}

function toManifest(content, file) {
  const { direction, install } = JSON.parse(content);
  const english = readJson(__dirname, 'public/manifest.webmanifest');
  const shortcuts = english.shortcuts.map(({ name, url }) => ({
    name: install.shortcuts[name] ?? name,
    url,
  }));
  const lang = path.parse(file).name;
  return JSON.stringify({ ...english, lang, dir: direction, description: install.description, shortcuts });
}

const fileName = (production, type) =>
  production ? `assets/[name].[contenthash:8].${type}` : `[name].${type}`;

// React and Redux change less often than the app, so their file outlasts most releases.
const framework = { name: 'framework', test: /node_modules/, chunks: (chunk) => chunk.name === 'main' };

// If a built app was once served on the same port, its service worker still answers there. This one removes it.
const RETIRING_WORKER = `
  skipWaiting();
  const retire = async () => {
    await registration.unregister();
    for (const tab of await clients.matchAll()) tab.navigate(tab.url);
  };
  onactivate = (event) => event.waitUntil(retire());
`;

const devServer = {
  host: '127.0.0.1',
  // Not the 8080 of `npm start`, so that the two share no cache and no saved games.
  port: 8081,
  static: false,
  setupMiddlewares: (middlewares) => [
    { path: '/service-worker.js', middleware: (_, response) => response.type('js').send(RETIRING_WORKER) },
    ...middlewares,
  ],
};

const page = (production) => ({
  name: 'page',
  target: 'browserslist',
  entry: './src/app/main.tsx',
  output: {
    path: path.join(__dirname, 'dist/page'),
    filename: fileName(production, 'js'),
    assetModuleFilename: 'assets/[name].[contenthash:8][ext]',
    clean: true,
  },
  devtool: production ? false : 'source-map',
  cache,
  resolve,
  module: { rules: [typescript, olderSyntax, less] },
  plugins: [
    new HtmlPlugin({ template: 'public/index.html', templateParameters: cannotStartNotices }),
    new MiniCssExtractPlugin({
      filename: fileName(production, 'css'),
      ignoreOrder: true,
    }),
    new CopyPlugin({
      patterns: [
        { from: 'public', globOptions: { ignore: ['**/{index,manual}.html'] } },
        { from: 'docs/*/*.md', filter: isCarried, to: '[name].html', transform: toManualPage },
        { from: 'docs/players/*.webp', to: '[name][ext]' },
        { from: TRANSLATIONS, to: 'manifest.[name].webmanifest', transform: toManifest },
      ],
    }),
    new DefinePlugin({ TRANSLATION_NAMES: JSON.stringify(translationNames()) }),
    production && offlineCache(),
    production && compressAhead(),
  ],
  // The table of hashes changes with every release, so it has a small file of its own.
  optimization: {
    runtimeChunk: 'single',
    splitChunks: { cacheGroups: { framework } },
    // The HTML minifier would put newer syntax into the script that is there for old browsers.
    minimize: production && { html: false },
    minimizer: ['...', cssMinimizer()],
  },
  // These hints count bytes before compression. Lighthouse is the measure: see docs/developers/performance.md.
  performance: false,
  devServer,
  stats: 'minimal',
});

const isDependency = (request) =>
  Object.keys(dependencies).some((name) => request === name || request.startsWith(`${name}/`));

const command = {
  name: 'command',
  target: 'node20',
  entry: { hindsight: './src/cli/main.ts' },
  output: { path: path.join(__dirname, 'dist/cli'), clean: true },
  externals: async ({ request }) => (isDependency(request) ? `commonjs ${request}` : undefined),
  cache,
  resolve,
  module: { rules: [typescript] },
  plugins: [
    new BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, include: 'hindsight.js' }),
    // Redoc's package brings a hundred others, and the server needs only this file of it.
    new CopyPlugin({
      patterns: [
        { from: 'node_modules/redoc/bundles/redoc.standalone.js{,.LICENSE.txt}', to: '[name][ext]' },
      ],
    }),
  ],
  optimization: { minimize: false, nodeEnv: false, chunkIds: 'named' },
  stats: 'minimal',
};

module.exports = (_, { mode }) => [page(mode === 'production'), command];
