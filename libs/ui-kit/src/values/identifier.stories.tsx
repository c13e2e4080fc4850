import type { Meta, StoryObj } from '@storybook/react-vite';
import { Identifier } from './identifier';

const meta = { title: 'Values/Identifier', component: Identifier } satisfies Meta<
  typeof Identifier
>;
export default meta;

export const Phone: StoryObj<typeof meta> = { args: { value: '+964 750 000 0142' } };

export const Copyable: StoryObj<typeof meta> = { args: { value: '000731942058', copyable: true } };
