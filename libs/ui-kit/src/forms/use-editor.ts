import { useState } from 'react';

/** Drives a dialog that adds a record, or edits one. The record stays while the dialog fades. */
export function useEditor<Edited>() {
  const [state, setState] = useState<{ isOpen: boolean; record?: Edited }>({ isOpen: false });

  return {
    ...state,
    add: () => setState({ isOpen: true }),
    edit: (record: Edited) => setState({ isOpen: true, record }),
    close: () => setState((last) => ({ ...last, isOpen: false })),
  };
}

export type Editor<Edited> = ReturnType<typeof useEditor<Edited>>;
