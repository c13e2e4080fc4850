// Rewrites libs/i18n/locales/<language>.ts from the files in each language's folder.
import { writeFileSync } from 'node:fs';
import { fromRoot } from './setup/run.mjs';
import { localeAreas, localeLanguages } from './vite/locale-files.mjs';

for (const language of localeLanguages()) {
  const lines = localeAreas(language).map(
    ({ key, file }) => `export { default as ${key} } from './${language}/${file}';\n`,
  );
  const source = `// Written by \`npm run locales\`.\n${lines.join('')}`;
  writeFileSync(fromRoot('libs/i18n/locales', `${language}.ts`), source);
}
