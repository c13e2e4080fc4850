export { useOutlets, useSelectedOutlet } from './outlets/use-outlets';
export { useSession } from './session/use-session';
export { defineSlice } from './state/define-slice';
