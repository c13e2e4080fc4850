// The fixed parts of a workbook, as ECMA-376 lays them out.

export const XML_HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const MAIN_NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const XLSX_CONTENT_TYPE = `${CONTENT_TYPE}.sheet`;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Markup, what XML cannot hold, and text that looks like the `_x0007_` which stands for that. */
const NEEDS_ESCAPE = /[&<>"\ufffe\uffff]|(?![\t\n])\p{Cc}|_(?=x[0-9A-Fa-f]{4}_)/gu;

export function escapeXml(text: string): string {
  // Looking is much quicker than replacing, and few cells have anything to replace.
  if (text.search(NEEDS_ESCAPE) < 0) return text;
  return text.replace(
    NEEDS_ESCAPE,
    (character) =>
      ENTITIES[character] ??
      `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

const NUMBER_FORMATS = {
  text: '@',
  dateTime: 'yyyy-mm-dd hh:mm:ss',
  day: 'yyyy-mm-dd',
  amount0: '#,##0',
  amount2: '#,##0.00',
  amount3: '#,##0.000',
};
const FIRST_CUSTOM_FORMAT = 164;

/** A cell's `s` attribute: its place among the styles below. */
export const HEADER_STYLE = 1;
export const STYLES = Object.fromEntries(
  Object.keys(NUMBER_FORMATS).map((format, index) => [format, index + 2]),
) as Record<keyof typeof NUMBER_FORMATS, number>;

function stylesXml(): string {
  const formats = Object.values(NUMBER_FORMATS).map((code, index) => ({
    id: FIRST_CUSTOM_FORMAT + index,
    code,
  }));
  return `<styleSheet xmlns="${MAIN_NAMESPACE}">
    <numFmts count="${formats.length}">
      ${formats.map(({ id, code }) => `<numFmt numFmtId="${id}" formatCode="${code}"/>`).join('')}
    </numFmts>
    <fonts count="2">
      <font><sz val="11"/><name val="Calibri"/></font>
      <font><b/><sz val="11"/><name val="Calibri"/></font>
    </fonts>
    <fills count="3">
      <fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill>
      <fill><patternFill patternType="solid"><fgColor rgb="FFF1F3F5"/></patternFill></fill>
    </fills>
    <borders count="1"><border/></borders>
    <cellStyleXfs count="1"><xf/></cellStyleXfs>
    <cellXfs count="${formats.length + 2}">
      <xf numFmtId="0" xfId="0"/>
      <xf numFmtId="0" xfId="0" fontId="1" fillId="2" applyFont="1" applyFill="1"/>
      ${formats.map(({ id }) => `<xf numFmtId="${id}" xfId="0" applyNumberFormat="1"/>`).join('')}
    </cellXfs>
  </styleSheet>`;
}

export const sheetPath = (number: number) => `xl/worksheets/sheet${number}.xml`;

function sheetName(title: string, number: number): string {
  // A name has at most 31 characters, and none of these.
  const name = title.replace(/[\\/?*[\]:]/g, ' ').slice(0, 27);
  return escapeXml(number === 1 ? name : `${name} ${number}`);
}

/** Every file of a workbook but its sheets, by path. */
export function workbookParts(title: string, sheetCount: number): Record<string, string> {
  const forEachSheet = (xml: (number: number) => string) =>
    Array.from({ length: sheetCount }, (_, index) => xml(index + 1)).join('');
  const override = (path: string, type: string) =>
    `<Override PartName="/${path}" ContentType="${CONTENT_TYPE}.${type}+xml"/>`;
  const relationship = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`;

  return {
    '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="xml" ContentType="application/xml"/>
      ${override('xl/workbook.xml', 'sheet.main')}
      ${override('xl/styles.xml', 'styles')}
      ${forEachSheet((n) => override(sheetPath(n), 'worksheet'))}
    </Types>`,
    '_rels/.rels': `<Relationships xmlns="${PACKAGE}/relationships">
      ${relationship('rId1', 'officeDocument', 'xl/workbook.xml')}
    </Relationships>`,
    'xl/workbook.xml': `<workbook xmlns="${MAIN_NAMESPACE}" xmlns:r="${RELATIONSHIPS}">
      <bookViews><workbookView/></bookViews>
      <sheets>
        ${forEachSheet((n) => `<sheet name="${sheetName(title, n)}" sheetId="${n}" r:id="rId${n}"/>`)}
      </sheets>
    </workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="${PACKAGE}/relationships">
      ${forEachSheet((n) => relationship(`rId${n}`, 'worksheet', `worksheets/sheet${n}.xml`))}
      ${relationship(`rId${sheetCount + 1}`, 'styles', 'styles.xml')}
    </Relationships>`,
    'xl/styles.xml': stylesXml(),
  };
}
