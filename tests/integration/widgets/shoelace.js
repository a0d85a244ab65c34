import '@shoelace-style/shoelace/dist/themes/light.css';
import '@shoelace-style/shoelace/dist/components/button/button.js';
import '@shoelace-style/shoelace/dist/components/checkbox/checkbox.js';
import '@shoelace-style/shoelace/dist/components/dialog/dialog.js';
import '@shoelace-style/shoelace/dist/components/input/input.js';
import '@shoelace-style/shoelace/dist/components/option/option.js';
import '@shoelace-style/shoelace/dist/components/select/select.js';
import '@shoelace-style/shoelace/dist/components/switch/switch.js';

const main = document.querySelector('main');
main.innerHTML = `
  <sl-input label="Full name"></sl-input>
  <sl-select label="Colour"><sl-option value="wine">Red wine</sl-option><sl-option value="red">Red</sl-option></sl-select>
  <sl-checkbox value="gift">Gift wrap</sl-checkbox>
  <sl-switch value="news">Newsletter</sl-switch>
  <sl-button onclick="nextElementSibling.show()">Archive</sl-button>
  <sl-dialog label="Are you sure?">It cannot be undone.
    <sl-button slot="footer" onclick="did('archived'); parentElement.hide()">Archive</sl-button>
  </sl-dialog>`;
main.addEventListener('sl-change', ({ target }) => window.did(target.value));
