import type { Preview } from '@storybook/react-vite';
import { LANGUAGES, type Language } from '@tajir/domain';
import { LANGUAGE_NAMES, setLanguage, startI18n } from '@tajir/i18n';
import { UiProvider } from '@tajir/ui-kit';
import { MemoryRouter } from 'react-router';

export default {
  beforeAll: startI18n,

  globalTypes: {
    language: {
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: LANGUAGES.map((value) => ({ value, title: LANGUAGE_NAMES[value] })),
      },
    },
    colourScheme: {
      toolbar: {
        icon: 'mirror',
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light' },
          { value: 'dark', title: 'Dark' },
        ],
      },
    },
  },
  initialGlobals: { language: 'en', colourScheme: 'light' },
  parameters: { backgrounds: { disable: true } },

  loaders: [async ({ globals }) => void (await setLanguage(globals.language as Language))],

  decorators: [
    (Story, { globals }) => (
      <MemoryRouter>
        <UiProvider colourScheme={globals.colourScheme as 'light' | 'dark'}>
          <Story />
        </UiProvider>
      </MemoryRouter>
    ),
  ],
} satisfies Preview;
