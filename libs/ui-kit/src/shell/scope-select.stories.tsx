import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconBuildingStore } from '@tabler/icons-react';
import { useState } from 'react';
import { fn } from 'storybook/test';
import { ScopeSelect } from './scope-select';

const meta = {
  title: 'Shell/ScopeSelect',
  component: ScopeSelect,
  args: { label: 'Outlet', icon: IconBuildingStore, value: '1', onChange: fn() },
  render: function Chosen(args) {
    const [value, setValue] = useState(args.value);
    return <ScopeSelect {...args} value={value} onChange={setValue} />;
  },
} satisfies Meta<typeof ScopeSelect>;
export default meta;

export const Few: StoryObj<typeof meta> = {
  args: {
    options: [
      { value: '1', label: 'فرع المنصور', code: '200000011' },
      { value: '2', label: 'Erbil Mall', code: '200000012' },
    ],
  },
};

export const Hundreds: StoryObj<typeof meta> = {
  args: {
    options: Array.from({ length: 400 }, (_, index) => ({
      value: String(index + 1),
      label: `Station ${index + 1}`,
    })),
  },
};
