import Papa from 'papaparse';

const DEMO_PASSWORD = 'Demo#2026pass';

type App = 'merchant' | 'backOffice';

export const field = (name: string) => cy.get(`input[name="${name}"]`);

/** Opens a screen, and signs in on the way to it. */
export function signIn(app: App, route: string, email: string) {
  cy.visit(`${Cypress.expose(`${app}Url`)}/?lng=en#${route}`);
  field('email').type(email);
  field('password').type(`${DEMO_PASSWORD}{enter}`);
}

export function chooseInChip(label: string, option: string) {
  cy.contains('[aria-label="Filters"] button', label).click();
  cy.contains('[role="dialog"] label', option).click();
  cy.contains('[role="dialog"] button', 'Apply').click();
}

/** Waits until the list has rows, and each has this text in a cell. Skeleton rows have no link. */
export function expectEveryRow(text: string) {
  cy.get('tbody tr:has(a)').should((rows) => {
    const others = rows.toArray().filter((row) => !row.textContent?.includes(text));
    expect(rows).to.have.length.above(0);
    expect(others).to.have.length(0);
  });
}

/** Exports the list as CSV, and yields the rows of the file that the browser saved. */
export function exportCsv() {
  cy.intercept('POST', '/api/report/csv').as('export');
  cy.contains('button', 'Export').click();
  cy.contains('[role="menuitem"]', 'CSV').click();

  return cy
    .wait('@export')
    .then(({ response }) => {
      const name = /filename="([^"]+)"/.exec(String(response?.headers['content-disposition']))?.[1];
      return cy.readFile(`${Cypress.config('downloadsFolder')}/${name}`);
    })
    .then(
      (text: string) =>
        Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data,
    );
}

export function expectOnlyRefunds() {
  expectEveryRow('Refund');
  exportCsv().then((rows) => {
    expect([...new Set(rows.map((row) => row['Transaction Type']))]).to.deep.equal(['Refund']);
  });
}
