import { Button, Group } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { showErrorToast, showToast } from './toasts';

export default { title: 'Feedback/Toasts' } satisfies Meta;

export const Toasts: StoryObj = {
  render: () => (
    <Group>
      <Button variant="default" onClick={() => showToast('The file was committed.')}>
        Success
      </Button>
      <Button variant="default" onClick={() => showErrorToast('Network Error')}>
        Failure
      </Button>
    </Group>
  ),
};
