import { createElement } from 'lwc';
import Order from 'x/order';

globalThis.log = [];
globalThis.document.querySelector('main').append(createElement('x-order', { is: Order }));
