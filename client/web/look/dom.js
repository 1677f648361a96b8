// Elements are only ever built from nodes and text, never from markup, so that no name can bring any.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice('on'.length), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] Functions are listeners, as in `onclick`. @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** @param {string} text @param {() => unknown} onclick @param {string} [look] A class. */
export function button(text, onclick, look) {
  return html('button', { type: 'button', class: look, onclick }, text);
}

/** @param {string} shape A path in a square of 24. */
export function icon(shape) {
  return svg('svg', { class: 'line-icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: shape }));
}

/** @param {string} label @param {string} shape As for icon(). @param {() => void} onclick */
export function iconButton(label, shape, onclick) {
  return html(
    'button',
    { type: 'button', class: 'quiet icon', title: label, 'aria-label': label, onclick },
    icon(shape),
  );
}

/** @param {string} caption @param {HTMLElement} control */
export function field(caption, control) {
  return html('label', { class: 'field' }, html('span', {}, caption), control);
}

/** @param {string} caption @param {HTMLInputElement} box */
export function checkField(caption, box) {
  return html('label', { class: 'check' }, box, caption);
}

/** @typedef {[value: string | number, text: string][]} Options */

/**
 * @param {HTMLSelectElement} box
 * @param {Options} options
 * @param {string | number} [chosen] By default the first.
 */
export function setOptions(box, options, chosen) {
  box.replaceChildren(...options.map(([value, text]) => html('option', { value, selected: value === chosen }, text)));
  return box;
}

/** @param {Options} [options] @param {string | number} [chosen] */
export const select = (options = [], chosen) => setOptions(html('select'), options, chosen);

/**
 * A few options side by side, of which one is chosen.
 * @param {string} label Unique in the page.
 * @param {Options} options
 * @param {string | number} chosen By default the first.
 * @param {() => void} onchange
 */
export function segments(label, options, chosen, onchange) {
  const radios = options.map(([value]) => html('input', { type: 'radio', name: label, value }));
  (radios.find((radio) => radio.value === String(chosen)) ?? radios[0]).checked = true;
  const checked = () => radios.find((radio) => radio.checked) ?? radios[0];
  const element = html(
    'div',
    { class: 'segments', role: 'radiogroup', 'aria-label': label, onchange },
    ...options.map(([, text], index) => html('label', {}, radios[index], html('span', {}, text))),
  );
  return { element, read: () => checked().value, focus: () => checked().focus() };
}

/** @param {() => unknown} onSubmit @param {Attributes} attributes @param {Child[]} children */
export function form(onSubmit, attributes, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSubmit();
  };
  return html('form', { ...attributes, onsubmit }, ...children);
}

/**
 * Leaves equal text alone, which a screen reader would read out again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * The same for nodes. Their listeners are not compared.
 * @param {Element} element
 * @param {Child[]} children
 */
export function setContent(element, ...children) {
  const wanted = fill(/** @type {Element} */ (element.cloneNode()), {}, children);
  if (!wanted.isEqualNode(element)) element.replaceChildren(...wanted.childNodes);
}

/**
 * Makes `parent` show one view for each item. Views are kept, so that a change to the list does not swallow a click or
 * the focus; and while the user is in the list, new ones go to the end and move no other.
 * @template {{ code: string }} Item
 * @param {HTMLElement} parent
 * @param {(code: string) => { element: HTMLElement, show: (item: Item) => void }} makeView
 * @returns {(items: Item[]) => void}
 */
export function keyedList(parent, makeView) {
  /** @type {Map<string, ReturnType<makeView>>} */
  const views = new Map();
  return (items) => {
    for (const [code, view] of views) {
      if (items.some((item) => item.code === code)) continue;
      view.element.remove();
      views.delete(code);
    }
    const isInUse = parent.matches(':hover, :focus-within');
    items.forEach((item, index) => {
      const view = views.get(item.code) ?? makeView(item.code);
      views.set(item.code, view);
      view.show(item);
      const there = parent.children[index] ?? null;
      if (!isInUse && there !== view.element) parent.insertBefore(view.element, there);
      else if (!view.element.parentNode) parent.append(view.element);
    });
  };
}
