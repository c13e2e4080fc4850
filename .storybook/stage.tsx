import type { Decorator } from '@storybook/react-vite';
import { useLanguage } from '@tajir/i18n';
import { UiProvider } from '@tajir/ui-kit';
import { brandColourOf, translated } from '@tajir/ui-kit/stories';
import { createContext, use, useState, type ReactNode } from 'react';
import { createMemoryRouter, RouterProvider } from 'react-router';

const Content = createContext<ReactNode>(null);

/** A data router, as in the apps: `DiscardGuard` works in no other. */
function AnyAddress({ children }: { children: ReactNode }) {
  const [router] = useState(() =>
    createMemoryRouter([{ path: '*', Component: () => use(Content) }]),
  );
  return (
    <Content value={children}>
      <RouterProvider router={router} />
    </Content>
  );
}

/** Gives a story what the apps give a screen, as the toolbar has it. */
export const onStage: Decorator = function Stage(Story, { args, globals }) {
  const { language } = useLanguage();
  return (
    <UiProvider
      brandColour={brandColourOf(globals)}
      colourScheme={globals.colourScheme as 'light' | 'dark'}
    >
      <AnyAddress>
        <Story args={translated(args, language)} />
      </AnyAddress>
    </UiProvider>
  );
};
