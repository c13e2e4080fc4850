export const LINKS_PATH = '/payment-links';
export const NEW_LINK_PATH = `${LINKS_PATH}/new`;

/** The list, with this link open in its drawer. */
export const linkPath = (id: string) => `${LINKS_PATH}?open=${id}`;
