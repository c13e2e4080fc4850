import type { Meta, StoryObj } from '@storybook/react-vite';
import { DottedLine } from './dotted-line';

const meta = { title: 'Values/DottedLine', component: DottedLine } satisfies Meta<
  typeof DottedLine
>;
export default meta;

export const Mixed: StoryObj<typeof meta> = {
  args: { parts: ['أسواق النخيل', null, 'Al-Mansour', '10000103'] },
};
