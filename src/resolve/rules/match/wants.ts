import type { Want } from './candidates.js';
import { isDialog, isField } from './kinds.js';
import { closest } from './tree.js';

export const POINTABLE: Want = {
  noun: 'button or link',
  accepts: (node) =>
    node.use !== undefined || node.role === 'img' || node.role === 'columnheader' || node.tag === 'canvas',
  prefers: (node) => node.use === 'click' || node.use === 'toggle' || node.use === 'upload',
  // A row's checkbox often borrows the name of the row's link, and a dialog's title that of its button.
  suits: (node) =>
    node.use === 'toggle' ? node.labelNode !== undefined : node.role !== '' || !closest(node, isDialog),
  text: true,
};

export const FIELD: Want = {
  noun: 'field',
  accepts: (node) => isField(node) && node.use !== 'upload',
  prefers: (node) => node.use !== 'toggle',
  suits: (node) => node.tag === 'textarea' || (node.tag === 'input' && node.use === 'type'),
};
export const TEXT_FIELD: Want = { noun: 'field', accepts: (node) => node.use === 'type' };
export const TOGGLE: Want = {
  noun: 'checkbox',
  accepts: (node) => node.use === 'toggle' || node.state.pressed !== undefined,
};
export const FILE_FIELD: Want = { noun: 'file field', accepts: (node) => node.use === 'upload', hidden: true };
export const CONTROL: Want = { noun: 'control', accepts: (node) => node.use !== undefined };
export const ANYTHING: Want = { noun: '', accepts: () => true };

export const CHOOSER: Want = {
  noun: 'dropdown',
  accepts: (node) => node.use === 'choose' || node.use === 'type' || node.use === 'slide' || node.role === 'listbox',
  prefers: (node) =>
    node.tag === 'select' || node.role === 'combobox' || (node.use === 'choose' && node.role !== 'listbox'),
};
