import 'codemirror5/lib/codemirror.css';
import 'quill/dist/quill.snow.css';
import { basicSetup, EditorView } from 'codemirror';
import CodeMirror from 'codemirror5';
import IMask from 'imask';
import Quill from 'quill';

document.querySelector('main').innerHTML = `
  <div><h3>Notes</h3><div id="notes"></div></div>
  <div><h3>Script</h3><div id="script"></div></div>
  <div><label for="query">Query</label><textarea id="query">select 0</textarea></div>
  <label>Phone <input id="phone"></label>
  <button>Save</button>`;
const notes = new Quill('#notes', { theme: 'snow' });
const script = new EditorView({ doc: 'old()', extensions: [basicSetup], parent: document.querySelector('#script') });
const query = CodeMirror.fromTextArea(document.querySelector('#query'));
const phone = IMask(document.querySelector('#phone'), { mask: '(000) 000-0000' });
document.querySelector('main > button').onclick = () =>
  [notes.getText().trim(), script.state.doc.toString(), query.getValue(), phone.unmaskedValue].forEach(window.did);
