// Finds each message that the source marks with `t`, `tAs` or `tr`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { keyOf } from '../../app/languages.ts';
import { patternOf } from '../../app/ui-text.ts';

const FOLDERS = ['app', 'main', 'native-io', 'renderer'];
const SOURCE_FILE = /(?<!\.(test|fixture))\.tsx?$/;

export interface SourceMessage {
  readonly pattern: string;
  readonly context?: string;
  /** The code that gives each value, where the message is first used. */
  readonly values: string[];
  readonly files: Set<string>;
}

export function messagesIn(file: string, code: string): SourceMessage[] {
  const messages: SourceMessage[] = [];

  function visit(node: ts.Node) {
    if (ts.isTaggedTemplateExpression(node)) {
      const { tag, template } = node;
      const [isMarked, context] = /^(?:tr?|tAs\('(.+)'\))$/.exec(tag.getText()) ?? [];
      const spans = ts.isTemplateExpression(template) ? template.templateSpans : [];
      const head = ts.isTemplateExpression(template) ? template.head : template;
      const pattern = patternOf([head.text, ...spans.map(({ literal }) => literal.text)]);
      const values = spans.map(({ expression }) => expression.getText().replace(/\s+/g, ' '));
      // One that only joins its values has nothing to translate.
      if (isMarked && /[a-z]/i.test(pattern))
        messages.push({ pattern, context, values, files: new Set([file]) });
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true));
  return messages;
}

/** By `keyOf`, in the order of the files, so that those of one screen stay together. */
export function sourceMessages(root: string): Map<string, SourceMessage> {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => SOURCE_FILE.test(name))
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );

  const byKey = new Map<string, SourceMessage>();
  for (const file of files.sort()) {
    for (const message of messagesIn(file, readFileSync(join(root, file), 'utf8'))) {
      if (!byKey.get(keyOf(message))?.files.add(file)) byKey.set(keyOf(message), message);
    }
  }
  return byKey;
}
