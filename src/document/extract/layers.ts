import type { LayerCondition, LayerExpression, LayerSettings } from 'pdfjs-core';

/** The layers (optional content groups) that are switched off when the file is opened. */
export function hiddenLayers(settings: LayerSettings | null): Set<string> {
  if (!settings) return new Set();
  const { baseState, on, off, groups } = settings;
  const hidden = groups.filter(
    ({ id, usage }) =>
      off.includes(id) ||
      (baseState === 'OFF' && !on.includes(id)) ||
      usage.view?.viewState === 'OFF',
  );
  return new Set(hidden.map(({ id }) => id));
}

export function isShown(condition: LayerCondition, hidden: ReadonlySet<string>): boolean {
  const { id, ids, policy, expression } = condition;
  if (expression) return holds(expression, hidden);
  if (id) return !hidden.has(id);
  if (!ids?.length) return true;
  const shown = ids.map((layer) => !hidden.has(layer));
  if (policy === 'AllOn') return !shown.includes(false);
  if (policy === 'AnyOff') return shown.includes(false);
  if (policy === 'AllOff') return !shown.includes(true);
  return shown.includes(true);
}

function holds(expression: LayerExpression, hidden: ReadonlySet<string>): boolean {
  if (typeof expression === 'string') return !hidden.has(expression);
  const [operator, ...operands] = expression;
  const values = operands.map((operand) => holds(operand, hidden));
  if (operator === 'Not') return !values[0];
  return operator === 'And' ? !values.includes(false) : values.includes(true);
}
