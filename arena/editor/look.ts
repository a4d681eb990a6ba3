import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.modifier, tags.self], color: '#c4a7ff' },
  { tag: tags.controlKeyword, color: '#ff9ecb' },
  { tag: [tags.className, tags.typeName], color: 'var(--accent)' },
  { tag: [tags.function(tags.propertyName), tags.function(tags.variableName)], color: '#7cc4ff' },
  { tag: tags.definition(tags.propertyName), color: '#7cc4ff' },
  { tag: [tags.string, tags.regexp], color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: '#ffab70' },
  { tag: tags.comment, color: '#8492af', fontStyle: 'italic' },
  { tag: [tags.operator, tags.punctuation], color: '#aab6cf' },
]);

const frame = EditorView.theme(
  {
    // The tooltips' container in the body also gets the rules for a bare `&`.
    '&.cm-editor': { height: '100%', backgroundColor: 'var(--page)', fontSize: 'max(12px, 0.8rem)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
    '.cm-content': { padding: '0.6rem 0' },
    '.cm-line': { paddingLeft: '6.5ch', textIndent: '-6ch' },
    '.cm-cursor': { borderLeft: '2px solid var(--accent)' },
    '.cm-gutters': { backgroundColor: 'var(--page)', color: '#66749a', border: 'none' },
    '.cm-activeLine, .cm-activeLineGutter': { backgroundColor: '#7c9cff17' },
    '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
      backgroundColor: '#2b3d68',
    },
    '.cm-tooltip, .cm-panels': { backgroundColor: 'var(--raised)', color: 'var(--text)' },
    '.cm-tooltip': { border: '1px solid var(--line)', borderRadius: '0.45rem', boxShadow: '0 0.4rem 1.2rem #0009' },
    '.cm-tooltip.cm-completionInfo': { padding: '0' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)', maxHeight: '14em' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { backgroundColor: '#2b3d68' },
    '.cm-completionMatchedText': { color: 'var(--accent)', textDecoration: 'none' },
    '.cm-completionDetail': { color: 'var(--muted)' },
    '.cm-diagnostic': { maxWidth: '32rem', padding: '0.4rem 0.7rem' },
    '.cm-diagnostic-error': { borderLeftColor: 'var(--danger)' },
  },
  { dark: true },
);

/** The editor in the page's colours. */
export const look: Extension = [frame, EditorView.lineWrapping, syntaxHighlighting(colours)];
