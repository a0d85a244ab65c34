import LightningConfirm from 'lightning/confirm';
import { LightningElement } from 'lwc';

const options = (...labels) => labels.map((label) => ({ label, value: label }));
const did = (what) => globalThis.log.push(what);

export default class Order extends LightningElement {
  colours = options('Red wine', 'Red', 'Blue');
  sizes = options('Small', 'Large');
  extras = options('Card', 'Ribbon');
  columns = [
    { label: 'Name', fieldName: 'name' },
    { label: 'Stock', fieldName: 'stock' },
    { type: 'action', typeAttributes: { rowActions: [{ label: 'Delete', name: 'delete' }] } },
  ];
  products = [
    { name: 'Lamp shade', stock: '3' },
    { name: 'Lamp', stock: '7' },
  ];

  report({ detail }) {
    did(String(detail.value));
  }

  reportTick({ target }) {
    did(`${target.label} ${target.checked}`);
  }

  reportRows({ detail }) {
    did(`selected ${detail.selectedRows.map(({ name }) => name)}`);
  }

  reportAction({ detail }) {
    did(`${detail.action.name} ${detail.row.name}`);
  }

  async save() {
    did(`saved ${await LightningConfirm.open({ label: 'Save order', message: 'It cannot be undone.' })}`);
  }
}
