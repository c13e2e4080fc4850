/** Attributes that a person reads or hears: label, submitLabel, aria-label, title and the like. */
const READ_ALOUD =
  /^(alt|description|error|hint|placeholder|aria-(description|valuetext)|.*(label|title|message))$/i;

/** Two small letters in a row, or any Arabic: codes such as IQD, and signs, are in no language. */
const WORDS = /\p{Ll}{2}|\p{Lo}/u;
const ADDRESS = /https?:\S*/g;

/** The pieces of text that an expression may come to. */
function textsOf(node) {
  switch (node?.type) {
    case 'JSXText':
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'TemplateLiteral':
      return node.quasis.map(({ value }) => value.cooked);
    case 'JSXExpressionContainer':
      return textsOf(node.expression);
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(textsOf);
    case 'LogicalExpression':
      return [node.left, node.right].flatMap(textsOf);
    default:
      return [];
  }
}

/** @type {import('eslint').Rule.RuleModule} */
export const noLiteralText = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { literal: 'Put "{{text}}" in libs/i18n/locales, so that it is translated.' },
  },
  create(context) {
    function check(node) {
      const text = textsOf(node).find((each) => WORDS.test(each.replace(ADDRESS, '')));
      if (text) context.report({ node, messageId: 'literal', data: { text: text.trim() } });
    }

    return {
      'JSXElement, JSXFragment': ({ children }) => children.forEach(check),
      JSXAttribute({ name, value }) {
        if (READ_ALOUD.test(name.name)) check(value);
      },
      // As in a select's `data={[{ value, label }]}`.
      'JSXAttribute Property[key.name="label"]'({ value, parent }) {
        if (parent.properties.some(({ key }) => key?.name === 'value')) check(value);
      },
    };
  },
};
