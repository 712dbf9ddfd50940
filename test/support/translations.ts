import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';

const FOLDER = 'src/words/translations';

export const readTranslations = () =>
  readdirSync(FOLDER).map((file) => ({
    tag: parse(file).name,
    ...JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8')),
  }));
