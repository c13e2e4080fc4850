// An entry of its own, so that a payer's phone loads nothing of the portal.
export { mountPayerPages } from './mount-payer-pages';
