/** Runs in the page: the ways to change it. `window.target` always holds the element that the step means. */
export function installEdits() {
  const pristine = document.body.cloneNode(true);
  const CONTROLS = 'a[href], button, input:not([type=hidden]), select, textarea';
  const isButtonInput = (element) => element.matches('input[type=submit], input[type=button]');
  const isField = (element) => element.matches('input, select, textarea') && !isButtonInput(element);
  const textOf = (element) =>
    (isButtonInput(element) ? element.value : element.textContent).replace(/\s+/g, ' ').trim();
  const make = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);
  const recordOf = (element) => element.closest('tbody > tr, li:has(input), li:has(button), article, .card');
  const textNodes = (root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode())
      if (walker.currentNode.data.trim() && !walker.currentNode.parentElement.closest('select, svg'))
        nodes.push(walker.currentNode);
    return nodes;
  };
  /** The target, and the same control in the other records, because one template makes them all. */
  const copies = () => {
    const { target } = window;
    const isCopy = (other) =>
      other.className === target.className && other.tagName === target.tagName && textOf(other) === textOf(target);
    return isField(target) ? [target] : [...document.querySelectorAll(target.tagName)].filter(isCopy);
  };
  const swap = (old, fresh) => {
    old.replaceWith(fresh);
    if (old === window.target) window.target = fresh.matches(CONTROLS) ? fresh : fresh.querySelector(CONTROLS);
  };
  const relabel = (element, text) => {
    const holder = isField(element) ? element.labels?.[0] : element;
    for (const name of ['aria-label', 'title']) if (element.hasAttribute(name)) element.setAttribute(name, text);
    if (isButtonInput(element)) return (element.value = text);
    if (element.placeholder && !holder) return (element.placeholder = text);
    const [first, ...rest] = holder ? textNodes(holder) : [];
    for (const node of rest) node.remove();
    return first ? (first.data = text) : element.hasAttribute('aria-label');
  };
  /** The control with its label, and the wrappers that hold nothing else. */
  const blockOf = (element) => {
    let block = element;
    while (block.parentElement !== document.body && block.parentElement.querySelectorAll(CONTROLS).length === 1)
      block = block.parentElement;
    return block;
  };
  const partsOf = (element) => {
    const block = blockOf(element);
    return [...[...(element.labels ?? [])].filter((label) => !block.contains(label)), block];
  };
  /** Another control of the same make, with a function of its own wherever the original names one. */
  const sibling = (element, text) => {
    const slug = text.toLowerCase().replace(/\W+/g, '-').replace(/-$/, '');
    const fresh = element.cloneNode(true);
    for (const name of ['id', 'name', 'data-testid']) if (fresh.hasAttribute(name)) fresh.setAttribute(name, slug);
    if (/^[^#]|^#./.test(fresh.getAttribute('href') ?? '')) fresh.setAttribute('href', `/${slug}`);
    if (!isField(element)) return relabel(fresh, text) && fresh;
    for (const name of ['placeholder', 'aria-label', 'title', 'aria-labelledby']) fresh.removeAttribute(name);
    const label = make('label', { textContent: text });
    label.append(fresh);
    return label;
  };

  window.edits = {
    restore(index) {
      document.body.replaceWith(pristine.cloneNode(true));
      window.target = document.body.querySelectorAll('*')[index];
    },
    /** What the benchmark needs to know to write steps, read from the markup alone. */
    survey() {
      const all = [...document.body.querySelectorAll('*')];
      const keyOf = (record) =>
        record &&
        textNodes(record)
          .map((node) => node.data.trim())
          .find((text) => /\p{L}{3}/u.test(text));
      return all.flatMap((element, index) => {
        const isCell =
          element.matches('tbody td') &&
          element.children.length === 0 &&
          /^\S.{0,20}$/.test(element.textContent.trim());
        if (!(element.matches(CONTROLS) || isCell) || !element.checkVisibility() || element.disabled) return [];
        const fieldLabel = () =>
          textNodes(element.labels?.[0] ?? make('i'))[0]?.data ??
          element.getAttribute('aria-label') ??
          element.placeholder;
        const label = ((isField(element) ? fieldLabel() : textOf(element)) ?? '').trim().replace(/:$/, '');
        const kind = isCell
          ? 'cell'
          : !isField(element)
            ? 'command'
            : element.matches('select')
              ? 'select'
              : element.type;
        const record = recordOf(element);
        const hasPeers =
          record && [...record.parentElement.children].filter((other) => other.tagName === record.tagName).length > 1;
        return [
          {
            index,
            kind,
            label,
            key: hasPeers ? keyOf(record) : undefined,
            option: element.options?.[element.options.length - 1]?.label,
          },
        ];
      });
    },

    rename: (text) => copies().every((element) => relabel(element, text)),
    reorder(dice) {
      const block = recordOf(window.target) ?? blockOf(window.target);
      const peers = [...block.parentElement.children].filter((other) => other.tagName === block.tagName);
      if (peers.length < 2 || partsOf(window.target).length > 1 || block.matches('td, th')) return false;
      const slots = peers.map((peer) => peer.parentElement.insertBefore(document.createComment(''), peer));
      const turn = 1 + Math.floor(dice * (peers.length - 1));
      const order = dice < 0.5 ? peers.toReversed() : [...peers.slice(turn), ...peers.slice(0, turn)];
      slots.forEach((slot, index) => slot.replaceWith(order[index]));
      return true;
    },
    wrap() {
      for (const element of copies()) {
        const [outer, inner] = [make('div', { className: 'shell' }), make('span')];
        outer.style.display = 'inline-block';
        element.replaceWith(outer);
        outer.appendChild(inner).append(element);
        if (!element.matches('input, select, textarea'))
          element.appendChild(make('span')).append(...[...element.childNodes].slice(0, -1));
      }
      return true;
    },
    retag(dice) {
      if (isField(window.target)) return false;
      for (const element of copies()) {
        const href = element.getAttribute('href');
        const fresh = make(element.matches('a') ? 'button' : 'a', { className: element.className });
        fresh.append(...(isButtonInput(element) ? [element.value] : element.childNodes));
        for (const name of ['id', 'title', 'aria-label'])
          if (element.hasAttribute(name)) fresh.setAttribute(name, element.getAttribute(name));
        if (!element.matches('a')) fresh.href = '#';
        const form = href && dice < 0.5 && !element.closest('form') ? make('form') : undefined;
        form?.setAttribute('action', href);
        form?.append(fresh);
        swap(element, form ?? fresh);
      }
      return true;
    },
    cards(dice) {
      const table = window.target.closest('tbody')?.closest('table');
      if (!table) return false;
      const headers = [...(table.tHead?.rows[table.tHead.rows.length - 1]?.cells ?? [])].map(textOf);
      const deck = make(dice < 0.33 ? 'ul' : 'div', { className: 'deck' });
      for (const row of [...table.tBodies].flatMap((body) => [...body.rows])) {
        const card = deck.appendChild(make(dice < 0.33 ? 'li' : dice < 0.66 ? 'article' : 'div', { className: 'box' }));
        [...row.cells].forEach((cell, column) => {
          const line = card.appendChild(make('div'));
          if (headers[column]) line.append(make('small', { textContent: headers[column] }), ' ');
          const value = line.appendChild(make('span'));
          value.append(...cell.childNodes);
          if (cell === window.target) window.target = value;
        });
      }
      table.replaceWith(deck);
      return true;
    },
    newIds(dice) {
      const fresh = (name) =>
        `x${Math.floor(dice * 1e6).toString(36)}${[...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1e9, 7)}`;
      for (const name of ['id', 'for', 'aria-labelledby', 'data-testid', ...(dice < 0.5 ? ['name'] : [])]) {
        for (const element of document.body.querySelectorAll(`:is(${CONTROLS}, label)[${name}]`))
          element.setAttribute(name, fresh(element.getAttribute(name)));
      }
      for (const element of copies())
        if (textOf(element) || isField(element)) element.className = fresh(element.className);
      return true;
    },
    dropCaption() {
      const { target } = window;
      if (!isField(target) || !target.labels?.length || /checkbox|radio/.test(target.type)) return false;
      for (const node of textNodes(target.labels[0])) if (!target.contains(node)) node.remove();
      return true;
    },
    move(dice) {
      if (recordOf(window.target) || copies().length > 1) return false;
      const region = make(dice < 0.5 ? 'aside' : 'footer');
      const { target } = window;
      region.append(...(target.labels ?? []));
      if (!region.contains(target)) region.append(target);
      document.body[dice < 0.5 ? 'prepend' : 'append'](region);
      return true;
    },

    addLookAlike(text) {
      const fresh = sibling(window.target, text);
      if (fresh) (window.target.closest('label') ?? window.target).after(' ', fresh);
      return Boolean(fresh);
    },
    remove() {
      for (const element of [...(window.target.labels ?? []), window.target]) element.remove();
      return true;
    },
    replace(text) {
      const { form } = window.target;
      // A form that serves one button says what that button does.
      if (form?.querySelectorAll(CONTROLS).length === 1) form.setAttribute('action', '/elsewhere');
      return this.addLookAlike(text) && this.remove();
    },
    reverse: (text) => relabel(window.target, text),
    disable() {
      window.target.setAttribute(window.target.matches('a') ? 'aria-disabled' : 'disabled', 'true');
      return true;
    },
    /** The right value moves to the next row, where a careless healer will find it. */
    falsify() {
      const { target } = window;
      const row = target.closest('tr');
      const other = (row.nextElementSibling ?? row.previousElementSibling)?.cells[target.cellIndex];
      const old = target.textContent.trim();
      if (other && other.children.length === 0) other.textContent = old;
      target.textContent = /\d/.test(old) ? old.replace(/\d/, (digit) => `1${digit}`) : 'Unknown';
      return true;
    },
    /** Another record may take its place, under a name that is much like the old one. */
    dropRow([key, successor]) {
      const record = recordOf(window.target);
      if (!successor) return !record.remove();
      for (const node of textNodes(record)) node.data = node.data.replace(key, successor);
      for (const element of record.querySelectorAll('*')) {
        for (const { name, value } of [...element.attributes]) {
          const isIdentity = /^(href|action|value)$/.test(name) || (name === 'name' && value.includes(key));
          element.setAttribute(
            name,
            value.replace(key, successor).replace(/\d+/, (id) => (isIdentity ? `9${id}` : id)),
          );
          if (/^(href|action)$/.test(name) && element.getAttribute(name) === value)
            element.setAttribute(name, `${value.replace(/\/$/, '')}-other`);
        }
      }
      return true;
    },
  };
}
