import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconBuildingStore } from '@tabler/icons-react';
import { fn } from 'storybook/test';
import { editable, LONG_NAME, OUTLETS, phrase, sample } from '../stories';
import { ScopeSelect } from './scope-select';

const meta = {
  title: 'Shell/ScopeSelect',
  component: ScopeSelect,
  args: {
    label: phrase('auth.outlet'),
    icon: IconBuildingStore,
    options: OUTLETS.map((label, index) => ({
      value: String(index + 1),
      label,
      code: String(200000011 + index),
    })),
    value: '1',
    onChange: fn(),
  },
  decorators: [editable()],
  argTypes: { icon: { control: false } },
} satisfies Meta<typeof ScopeSelect>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Few: Story = {};

export const Open: Story = {
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByRole('textbox')),
};

export const Hundreds: Story = {
  args: {
    options: Array.from({ length: 400 }, (_, index) => ({
      value: String(index + 1),
      label: sample(`Station ${index + 1}`, `محطة ${index + 1}`, `وێستگەی ${index + 1}`),
    })),
  },
};

export const LongText: Story = {
  args: { options: [{ value: '1', label: LONG_NAME, code: '200000011' }] },
};
