import { Table, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface TokenSheetProps {
  title: string;
  note: string;
  headers: string[];
  /** The first cell of each names the token. */
  rows: [name: string, ...cells: ReactNode[]][];
}

/** A page of tokens. Its notes are in English, so it stays left to right. */
export function TokenSheet({ title, note, headers, rows }: TokenSheetProps) {
  return (
    <section lang="en" dir="ltr">
      <Title>{title}</Title>
      <Text c="dimmed" maw={720} mt={4} mb="lg">
        {note}
      </Text>
      <Table verticalSpacing="sm" maw={1080}>
        <thead>
          <Table.Tr>
            {headers.map((header) => (
              <Table.Th key={header} ta="left">
                {header}
              </Table.Th>
            ))}
          </Table.Tr>
        </thead>
        <Table.Tbody>
          {rows.map(([name, ...cells]) => (
            <Table.Tr key={name}>
              <Table.Th scope="row" ta="left" fw={500}>
                {name}
              </Table.Th>
              {cells.map((cell, place) => (
                <Table.Td key={place}>{cell}</Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </section>
  );
}
