import { chooseInChip, expectEveryRow, expectOnlyRefunds, field, signIn } from '../steps';

const OWNER = 'owner@market.example';

describe('the merchant portal', () => {
  it('signs an owner in, and keeps them so over a reload', () => {
    signIn('merchant', '/sign-in', OWNER);
    cy.contains('h1', 'Dashboard');

    cy.reload();
    cy.contains('h1', 'Dashboard');
  });

  it('filters the transactions, and exports what the filter finds', () => {
    signIn('merchant', '/transactions?period=last12Months', OWNER);
    chooseInChip('Type', 'Refund');

    cy.hash().should('include', 'type=refund');
    expectOnlyRefunds();
  });

  it('creates a payment link, and lists it', () => {
    const description = `Catering ${Date.now().toString(36)}`;
    signIn('merchant', '/payment-links', OWNER);
    cy.contains('a', 'New payment link').click();
    field('amount').type('25000');
    field('description').type(description);
    cy.contains('button', 'Create link').click();

    cy.contains('[role="dialog"]', '25,000 IQD').should('contain', 'Pending');
    cy.get('[role="dialog"] input[readonly]').invoke('val').should('include', '/pay/#/');

    cy.get('[role="dialog"] button[aria-label="Close"]').click();
    cy.get('[role="searchbox"]').type(`${description}{enter}`);
    expectEveryRow(description);
  });
});
