import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button, Group } from '@mantine/core';
import { UiProvider } from './ui-provider';

const meta = {
  title: 'Theme/UiProvider',
  component: UiProvider,
  render: (args, { globals }) => (
    <UiProvider {...args} colourScheme={globals.colourScheme as 'light' | 'dark'} />
  ),
} satisfies Meta<typeof UiProvider>;
export default meta;

export const BankColour: StoryObj<typeof meta> = {
  args: {
    brandColour: '#7a1f3d',
    children: (
      <Group>
        <Button>Filled</Button>
        <Button variant="light">Light</Button>
        <Button variant="default">Default</Button>
      </Group>
    ),
  },
  argTypes: { brandColour: { control: 'color' } },
};
