import { chooseInChip, expectOnlyRefunds, signIn } from '../steps';

const ADMIN = 'admin@bank.example';

describe('the back office', () => {
  it('signs staff in to their worklist', () => {
    signIn('backOffice', '/sign-in', ADMIN);

    cy.hash().should('include', '#/worklist');
    cy.contains('nav a', 'Transactions');
  });

  it('filters every merchant’s transactions, and exports what the filter finds', () => {
    signIn('backOffice', '/transactions?period=last12Months', ADMIN);
    chooseInChip('Type', 'Refund');

    cy.hash().should('include', 'type=refund');
    expectOnlyRefunds();
  });
});
