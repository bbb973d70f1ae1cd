// An ESLint rule for the two ways in which words could reach a screen without their translation.

/** Units, keys' names and the like have no word of four small letters. */
const WORDS = /\b[A-Z]?[a-z]{4,}\b|[a-z] [a-z]/;
const KEY_OR_PLACE = /\b(Enter|Backspace|Vblank|Bokutachi)\b|\{[\w.]+\}/g;

function hasWords(text) {
  return WORDS.test(text.replace(KEY_OR_PLACE, ''));
}

function mayBeMessage(type) {
  if (type?.isUnion()) return type.types.some(mayBeMessage);
  return type?.getSymbol()?.name === 'Message' && type.getProperty('pattern') !== undefined;
}

export const shownText = {
  meta: {
    messages: {
      unmarked: 'Mark this for translation with t`...` or tr`...`: see docs/languages.md.',
      untranslated: 'Preact would show nothing of a message. Pass it through tr().',
    },
  },
  create(context) {
    const { program, esTreeNodeToTSNodeMap, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();

    function checkText(node, text) {
      const { parent } = node;
      if (parent.key === node || !hasWords(text)) return;
      const isShown =
        node.type === 'JSXText' ||
        parent.name?.name === 'aria-label' ||
        mayBeMessage(checker.getContextualType(esTreeNodeToTSNodeMap.get(node)));
      if (isShown) context.report({ node, messageId: 'unmarked' });
    }

    return {
      JSXText: (node) => checkText(node, node.value),
      'Literal[value=type(string)]': (node) => checkText(node, node.value),
      ':not(TaggedTemplateExpression) > TemplateLiteral': (node) =>
        checkText(node, node.quasis.map(({ value }) => value.raw).join('0')),
      ':matches(JSXElement, JSXFragment) > JSXExpressionContainer > :not(JSXEmptyExpression)'(
        node,
      ) {
        if (mayBeMessage(getTypeAtLocation(node)))
          context.report({ node, messageId: 'untranslated' });
      },
    };
  },
};
