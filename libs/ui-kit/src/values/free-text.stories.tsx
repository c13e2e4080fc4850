import type { Meta, StoryObj } from '@storybook/react-vite';
import { IN_DRAWER, LONG_TEXT } from '../stories';
import { FreeText } from './free-text';

const meta = {
  title: 'Values/FreeText',
  component: FreeText,
  args: { children: LONG_TEXT },
  decorators: [IN_DRAWER],
  argTypes: { children: { control: 'text' } },
} satisfies Meta<typeof FreeText>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Paragraph: Story = {};

export const BothScripts: Story = {
  args: { children: 'اتصل على 0750 000 0142 قبل التوصيل.\nGate B, floor 2.' },
};
