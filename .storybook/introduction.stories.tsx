import type { Meta, StoryObj } from '@storybook/react-vite';
import { Prose } from '@tajir/ui-kit';

export default {
  title: 'Introduction',
  parameters: { controls: { disable: true } },
} satisfies Meta;

const TEXT = `# Tajir’s design system
These are the parts that the merchant portal, the back office and the payer’s page are made of, drawn by the product’s own code and theme.

# The toolbar
- Language: Arabic and Kurdish mirror the page.
- Theme: light or dark. It overrides the switch inside a story.
- Brand: a bank chooses one colour, and every shade follows from it.

# Trying things
Each story is one state of one part. Change its texts and options under Controls: they are listed in English and drawn in the toolbar’s language, and what you type yourself is drawn as typed. Accessibility checks the story with axe.

No server stands behind the stories, so paying or downloading shows its failure.

# The rules behind the look
- Surfaces are neutral. Colour is for status and for the main action, and never carries a meaning alone.
- An amount is exact, in tabular figures, with its currency. A refund has a minus.
- Amounts, codes and phone numbers read left to right in every language.
- A list tells “nothing yet” from “nothing matches”, and a failed one never looks empty.
- A risky action asks first, with the amount and the name.`;

export const Introduction: StoryObj = { render: () => <Prose language="en" text={TEXT} /> };
