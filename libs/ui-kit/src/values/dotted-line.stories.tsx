import type { Meta, StoryObj } from '@storybook/react-vite';
import { IN_DRAWER, LONG_NAME, MERCHANT, OUTLETS } from '../stories';
import { DottedLine } from './dotted-line';

const meta = {
  title: 'Values/DottedLine',
  component: DottedLine,
  args: { parts: [MERCHANT, OUTLETS[0], '10000103'] },
  decorators: [IN_DRAWER],
} satisfies Meta<typeof DottedLine>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Facts: Story = {};

export const MixedScripts: Story = {
  args: { parts: ['أسواق النخيل', null, 'Gate 2', '10000103'] },
};

export const LongText: Story = { args: { parts: [LONG_NAME, ...OUTLETS] } };
