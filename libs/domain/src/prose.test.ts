import { expect, it } from 'vitest';
import { parseProse } from './prose';

it('reads headings, paragraphs and lists, whatever the line endings', () => {
  expect(parseProse('# Fees\r\nNone.\r\nEver.\r\n\r\nExcept:\n- one\n• اثنان\nThe end')).toEqual([
    { kind: 'heading', text: 'Fees' },
    { kind: 'paragraph', text: 'None.\nEver.' },
    { kind: 'paragraph', text: 'Except:' },
    { kind: 'list', items: ['one', 'اثنان'] },
    { kind: 'paragraph', text: 'The end' },
  ]);
});

it.each(['#1 in Iraq', '-5%', '#', '<h2>Fees</h2>', '**bold**'])('leaves %s as text', (text) => {
  expect(parseProse(text)).toEqual([{ kind: 'paragraph', text }]);
});
