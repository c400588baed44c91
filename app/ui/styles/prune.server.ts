import postcss, { type Container } from 'postcss';

/** Gives the function that keeps only those rules of a sheet which a page's markup could match. */
export function pruner(css: string): (html: string) => string {
  const keep = keeper(postcss.parse(css));
  return (html) => keep(new Set([...html.matchAll(/ class="([^"]*)"/g)].flatMap(([, names = '']) => names.split(' '))));
}

function keeper({ nodes = [] }: Container): (classes: Set<string>) => string {
  const parts = nodes.map((node): ((classes: Set<string>) => string) => {
    const whole = node.toString();
    if (node.type === 'atrule' && node.name !== 'keyframes') {
      const keep = keeper(node);
      return (classes) => keep(classes).replace(/.+/s, (inner) => `@${node.name} ${node.params}{${inner}}`);
    }
    if (node.type !== 'rule') return () => whole;
    const selectors = node.selectors.map((selector) => ({
      selector,
      needs: selector.replace(/\([^)]*\)/g, '').match(/(?<=\.)[a-z][\w-]*/g) ?? [],
    }));
    const block = whole.slice(whole.indexOf('{'));
    return (classes) => {
      const used = selectors.filter(({ needs }) => needs.every((name) => classes.has(name)));
      return used.length > 0 ? used.map(({ selector }) => selector).join() + block : '';
    };
  });
  return (classes) => parts.map((part) => part(classes)).join('');
}
