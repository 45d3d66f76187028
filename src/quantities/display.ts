import type Fraction from 'fraction.js';
import type { Quantity, TimeUnit } from './quantity';

const SIGNS: Record<string, string> = { $: '$', USD: 'US$', GBP: '£', EUR: '€' };

/** With thousands parted, rounded to at most `places` decimals. */
export function showNumber(amount: Fraction, places = 2): string {
  const [whole = '', decimals] = amount.round(places).toString(places).split('.');
  return [whole.replace(/\B(?=(?:\d{3})+$)/g, ','), decimals].filter(Boolean).join('.');
}

export const showUnit = (unit: TimeUnit): string => unit.replace('-', ' ');

/** For people: "£1,200.50 a month", "60 days", "5%", "1 May 2006". */
export function showQuantity(quantity: Quantity): string {
  switch (quantity.kind) {
    case 'money': {
      const digits = showNumber(quantity.amount.abs()).replace(/\.\d$/, '$&0');
      const sign = SIGNS[quantity.currency] ?? `${quantity.currency} `;
      return `${quantity.amount.lt(0) ? '-' : ''}${sign}${digits}${showRate(quantity.per)}`;
    }
    case 'period': {
      const plural = quantity.amount.equals(1) ? '' : 's';
      return `${showNumber(quantity.amount)} ${showUnit(quantity.unit)}${plural}`;
    }
    case 'percentage':
      return `${showNumber(quantity.amount, 4)}%${showRate(quantity.per)}`;
    case 'date':
      return quantity.readings.map(showDate).join(' or ');
    case 'number':
      return showNumber(quantity.amount, 4);
  }
}

function showRate(per: TimeUnit | undefined): string {
  return per ? ` ${per === 'hour' ? 'an' : 'a'} ${showUnit(per)}` : '';
}

function showDate(iso: string): string {
  return new Date(iso).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}
