/* eslint-disable @typescript-eslint/unbound-method -- each is called with its own receiver */

import { groupBy } from '~/lib/lists';

/** What a translator has done to an element's children since React last touched them, oldest first. */
const changesTo = new WeakMap<Node, MutationRecord[]>();
/** Where each text that was taken out belongs. */
const parentOf = new WeakMap<Node, Node>();

/** Who made the changes that the observer has yet to report. The two never run in the same task. */
let writer: 'react' | 'translator' | undefined;

/**
 * A browser's translator replaces or merges the text nodes that React holds. React then throws when it moves one, and
 * writes a new price into one that is no longer shown. So just before React touches an element's children, the
 * translator's changes to them are undone, and it translates them afresh. Catching the error would leave the old price.
 */
export function tolerateTranslators(): void {
  new MutationObserver((records) => {
    if (writer !== 'react') remember(records);
    writer = undefined;
  }).observe(document, { subtree: true, childList: true, characterDataOldValue: true });

  for (const name of ['appendChild', 'insertBefore', 'removeChild'] as const) {
    const native = Node.prototype[name];
    Node.prototype[name] = function <Child extends Node>(this: Node, ...nodes: [Child, (Node | null)?]): Child {
      // Some translators run in the page, and come this way too. The site makes no <font>.
      prepare(
        this,
        [this, nodes[0]].some(({ nodeName }) => nodeName === 'FONT'),
      );
      return Reflect.apply(native, this, nodes) as Child;
    };
  }
  wrapSetter('textContent', (element) => prepare(element));
  wrapSetter('nodeValue', (text, value) => {
    const parent = parentOf.get(text) ?? text.parentNode;
    if (!parent) return;
    prepare(parent);
    // An element's only text is found by its place, so this node was the translator's.
    if (text.parentNode !== parent) parent.textContent = value;
  });
}

function remember(records: MutationRecord[]): void {
  for (const { target, removedNodes } of records)
    for (const node of removedNodes) if (!parentOf.has(node)) parentOf.set(node, target);
  const byParent = groupBy(records, ({ type, target }) =>
    type === 'childList' ? target : (parentOf.get(target) ?? target.parentNode),
  );
  for (const [parent, changes] of byParent) {
    // What only adds to the page, as a password manager does, is left alone.
    if (parent && (changesTo.has(parent) || changes.some(altersText)))
      changesTo.set(parent, [...(changesTo.get(parent) ?? []), ...changes]);
  }
}

function altersText({ type, removedNodes }: MutationRecord): boolean {
  return type === 'characterData' || [...removedNodes].some((node) => node instanceof Text);
}

function prepare(parent: Node, isTranslator = false): void {
  if (!parent.isConnected || writer === 'translator') return;
  writer = isTranslator ? 'translator' : 'react';
  const changes = !isTranslator && changesTo.get(parent);
  if (!changes) return;
  changesTo.delete(parent);
  for (const { target, oldValue, addedNodes, removedNodes, nextSibling } of changes.reverse()) {
    if (oldValue !== null) (target as Text).data = oldValue;
    for (const node of addedNodes) if (node.parentNode === parent) (node as ChildNode).remove();
    for (const node of removedNodes) parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
  }
}

function wrapSetter(name: 'nodeValue' | 'textContent', first: (node: Node, value: string) => void): void {
  const native = Object.getOwnPropertyDescriptor(Node.prototype, name);
  Object.defineProperty(Node.prototype, name, {
    ...native,
    set(this: Node, value: string) {
      first(this, value);
      native?.set?.call(this, value);
    },
  });
}
