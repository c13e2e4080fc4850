import { composeStory, setProjectAnnotations } from '@storybook/react-vite';
import { LANGUAGES } from '@tajir/domain';
import { resources } from '@tajir/locales';
import { act, cleanup, render, screen } from '@testing-library/react';
import { createElement } from 'react';
import { afterEach, expect, it, vi } from 'vitest';
import preview from './preview';

const STORY_FILES = import.meta.glob(['./*.stories.tsx', '../libs/*/src/**/*.stories.tsx']);
const UI_KIT_FILES = import.meta.glob([
  '../libs/ui-kit/src/**/*.tsx',
  '!../libs/ui-kit/src/stories/*',
  '!../libs/ui-kit/src/**/*.{stories,test}.tsx',
]);

const SETTINGS = ['light', 'dark'].flatMap((colourScheme) =>
  LANGUAGES.map((language) => ({ language, colourScheme })),
);

const nothing = () => undefined;

vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
// What jsdom lacks.
vi.stubGlobal('scrollTo', nothing);
vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));
vi.stubGlobal(
  'ResizeObserver',
  class {
    observe = nothing;
    unobserve = nothing;
    disconnect = nothing;
  },
);
Object.assign(URL, { createObjectURL: () => 'blob:', revokeObjectURL: nothing });

vi.stubGlobal('fetch', async (address) => {
  const [, language] = /^locales\/(\w+)\.json$/.exec(address) ?? [];
  if (!language) console.error('A story may fetch nothing but its texts.', address);
  return Response.json(resources[language]);
});

const loadAll = (files) => Promise.all(Object.values(files).map((load) => load()));

// As in Storybook, the texts are there before any story is read.
await setProjectAnnotations(preview).beforeAll();
const storyFiles = await loadAll(STORY_FILES);

/** Each story is drawn once, and the languages and themes take turns. */
const stories = storyFiles
  .flatMap(({ default: meta, ...exported }) =>
    Object.entries(exported).map(([name, story]) => ({ meta, name, story })),
  )
  .map((entry, place) => ({ ...entry, ...SETTINGS[place % SETTINGS.length] }));

async function draw({ meta, name, story, language, colourScheme }) {
  const initialGlobals = { language, colourScheme };
  const Story = composeStory(story, meta, { initialGlobals }, name);
  await Story.load();
  await act(async () => render(createElement(Story)));
}

const consoleError = vi.spyOn(console, 'error');

afterEach(() => {
  cleanup();
  consoleError.mockClear();
});

it.for(stories)('draws $meta.title: $name ($language, $colourScheme)', async (entry) => {
  await draw(entry);

  expect(consoleError.mock.calls).toEqual([]);
  expect(document.documentElement.lang).toBe(entry.language);
  expect(document.documentElement.dataset.mantineColorScheme).toBe(entry.colourScheme);
});

it.for(LANGUAGES)('draws a story’s arguments in the toolbar’s language: %s', async (language) => {
  const backLink = stories.find(({ meta }) => meta.title === 'Shell/BackLink');
  await draw({ ...backLink, language, story: {} });

  expect(screen.getByRole('link').textContent).toBe(resources[language].shell.navigation.orders);
});

it('has a story for each component of the ui-kit', async () => {
  const shown = stories.flatMap(({ meta }) => [
    meta.component,
    ...Object.values(meta.subcomponents ?? {}),
  ]);
  const components = (await loadAll(UI_KIT_FILES))
    .flatMap((file) => Object.entries(file))
    .filter(([name]) => /^[A-Z][a-z]/.test(name));

  expect(components.map(([name]) => name)).toContain('Money');
  expect(components.filter(([, each]) => !shown.includes(each)).map(([name]) => name)).toEqual([]);
});
