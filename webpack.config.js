const path = require('node:path');
const CopyPlugin = require('copy-webpack-plugin');
const HtmlPlugin = require('html-webpack-plugin');
const MiniCssExtractPlugin = require('mini-css-extract-plugin');
const { BannerPlugin } = require('webpack');
const { GenerateSW } = require('workbox-webpack-plugin');
const { dependencies } = require('./package.json');

const cache = { type: 'filesystem', buildDependencies: { config: [__filename] } };

const resolve = { extensions: ['.ts', '.tsx', '.js'] };

// `npm run typecheck` checks the types, once for both bundles.
const typescript = { test: /\.tsx?$/, loader: 'ts-loader', options: { transpileOnly: true } };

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
    { loader: 'less-loader', options: { lessOptions: { paths: [path.join(__dirname, 'src/styles')] } } },
  ],
};

// No `skipWaiting`: a new version takes over once every tab has closed, so no open game loses its code.
const offlineCache = () =>
  new GenerateSW({ clientsClaim: true, inlineWorkboxRuntime: true, ignoreURLParametersMatching: [/./] });

// One hash for the whole build: a hash for each file would put a table of them all in the first bundle.
const fileName = (production, type) => (production ? `assets/[name].[fullhash:8].${type}` : `[name].${type}`);

const page = (production) => ({
  name: 'page',
  target: ['web', 'es2022'],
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
  module: { rules: [typescript, less] },
  plugins: [
    new HtmlPlugin({ template: 'public/index.html' }),
    new MiniCssExtractPlugin({
      filename: fileName(production, 'css'),
      ignoreOrder: true,
    }),
    new CopyPlugin({ patterns: [{ from: 'public', globOptions: { ignore: ['**/index.html'] } }] }),
    production && offlineCache(),
  ],
  // The budget that matters is gzipped, and a browser test holds it.
  performance: false,
  devServer: { host: '127.0.0.1', static: false },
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
