import type { Meta, StoryObj } from '@storybook/react-vite';
import { TextInput } from '@mantine/core';
import { SplitPage } from './split-page';

const meta = {
  title: 'Shell/SplitPage',
  component: SplitPage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SplitPage>;
export default meta;

export const Form: StoryObj<typeof meta> = {
  args: {
    brand: { name: 'Tajir' },
    headline: 'Every card payment, exact to the fils.',
    detail: 'Follow the sales, fees and settlements of all your outlets.',
    children: <TextInput label="Email" size="md" />,
  },
};
