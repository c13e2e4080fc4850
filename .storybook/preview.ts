import type { Preview } from '@storybook/react-vite';
import { LANGUAGES, type Language } from '@tajir/domain';
import { LANGUAGE_NAMES, setLanguage, startI18n } from '@tajir/i18n';
import { BRAND_COLOURS } from '@tajir/ui-kit/stories';
import { onStage } from './stage';

export default {
  beforeAll: startI18n,

  globalTypes: {
    language: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: LANGUAGES.map((value) => ({ value, title: LANGUAGE_NAMES[value] })),
      },
    },
    colourScheme: {
      description: 'Theme',
      toolbar: {
        icon: 'mirror',
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light' },
          { value: 'dark', title: 'Dark' },
        ],
      },
    },
    brand: {
      description: 'Brand colour',
      toolbar: {
        icon: 'paintbrush',
        dynamicTitle: true,
        items: Object.entries(BRAND_COLOURS).map(([value, right]) => ({
          value,
          title: value,
          right,
        })),
      },
    },
  },
  initialGlobals: { language: 'en', colourScheme: 'light', brand: 'Lapis' },

  parameters: {
    backgrounds: { disable: true },
    controls: { disableSaveFromUI: true, exclude: /^on[A-Z]/ },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Tokens',
          ['Colours', 'Scales', 'Controls'],
          'Values',
          'Forms',
          'Filters',
          'Table',
          'Detail',
          'Feedback',
          'Shell',
          'Charts',
          'Product',
        ],
      },
    },
  },

  loaders: [async ({ globals }) => void (await setLanguage(globals.language as Language))],
  decorators: [onStage],
} satisfies Preview;
