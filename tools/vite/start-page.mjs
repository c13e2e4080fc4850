import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fromRoot } from '../setup/run.mjs';
import { generatedFiles } from './generated-files.mjs';
import { readLocales } from './locale-files.mjs';

const STATIC = fromRoot('libs/ui-kit/static');

const readStatic = () =>
  Object.fromEntries(
    readdirSync(STATIC).map((file) => [file, readFileSync(path.join(STATIC, file), 'utf8')]),
  );

const HEAD_TAGS = [
  { tag: 'link', attrs: { rel: 'icon', type: 'image/svg+xml', href: './favicon.svg' } },
  { tag: 'script', attrs: { src: './colour-scheme.js' } },
  { tag: 'link', attrs: { rel: 'stylesheet', href: './start-page.css' } },
];

/** Shown when not even the texts can be fetched, so it is in the page, in every language. */
const failureIn = ({ language, texts: { common, shell } }) => `
        <section lang="${language}" dir="auto">
          <h1>${shell.startFailed}</h1>
          <p>${common.offline}</p>
          <button type="button">${common.retry}</button>
        </section>`;

const rootMarkup = () => `<div id="root">
      <div class="start-placeholder" role="progressbar" aria-label="Tajir"></div>
      <div class="start-failure" role="alert" hidden>${readLocales().map(failureIn).join('')}
      </div>
    </div>`;

/**
 * Fills an app's main page with what shows before its code has arrived.
 *
 * @returns {import('vite').Plugin[]}
 */
export function startPage() {
  return [
    generatedFiles('tajir:start-page-files', STATIC, readStatic),
    {
      name: 'tajir:start-page',
      transformIndexHtml: (html, page) => {
        if (page.path !== '/index.html') return html;
        return {
          html: html.replace('<div id="root"></div>', rootMarkup),
          tags: HEAD_TAGS.map((tag) => ({ ...tag, injectTo: 'head' })),
        };
      },
    },
  ];
}
