import type { StoryContext } from '@storybook/react-vite';

/** Plays a story up to where its menu or popover is open. */
export async function openPopover({
  canvas,
  userEvent,
}: Pick<StoryContext, 'canvas' | 'userEvent'>) {
  await userEvent.click(canvas.getByRole('button', { expanded: false }));
}
