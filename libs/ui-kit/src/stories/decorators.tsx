import { Box, Button } from '@mantine/core';
import type { Decorator } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';

interface HeldProps {
  initial: unknown;
  children: (value: unknown, setValue: (value: unknown) => void) => ReactNode;
}

function Held({ initial, children }: HeldProps) {
  const [value, setValue] = useState(initial);
  return children(value, setValue);
}

/** Mantine's own inputs hand over an event, and ours the value. */
function valueOf(change: unknown): unknown {
  const target = change instanceof Object && 'target' in change ? change.target : undefined;
  return target instanceof HTMLInputElement ? target.value : change;
}

/** Keeps what is typed or chosen, as a screen would. The argument's control starts it afresh. */
export function editable(name = 'value', handler = 'onChange'): Decorator {
  return (Story, { args }) => (
    <Held key={JSON.stringify(args[name])} initial={args[name]}>
      {(value, setValue) => (
        <Story
          args={{
            ...args,
            [name]: value,
            [handler]: (change: unknown) => setValue(valueOf(change)),
          }}
        />
      )}
    </Held>
  );
}

/** Lets a dialog close, and leaves a button, named by its title, to open it again. */
export function closable(name = 'opened'): Decorator {
  return (Story, { args }) => (
    <Held key={String(args[name])} initial={args[name]}>
      {(isOpen, setOpen) => (
        <>
          <Button variant="default" onClick={() => setOpen(true)}>
            {String(args.title)}
          </Button>
          <Story args={{ ...args, [name]: isOpen, onClose: () => setOpen(false) }} />
        </>
      )}
    </Held>
  );
}

/** As wide, in pixels, as the place that it has in the apps. */
export function within(width: number): Decorator {
  return (Story) => (
    <Box maw={width}>
      <Story />
    </Box>
  );
}

export const IN_FORM = within(368);
export const IN_DRAWER = within(440);
