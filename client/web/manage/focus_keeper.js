const openDialog = () => document.querySelector('dialog[open]');

/**
 * Gives a function that makes a change to the area. If that removes the control which has the focus, or which is to get
 * it back from a dialog, the focus goes to the control that has the same label now, or else to the area.
 * @param {HTMLElement} area
 * @returns {(change: () => void) => void}
 */
export function focusKeeper(area) {
  /** @type {Element | null} */
  let held = null;
  area.addEventListener('focusin', () => (held = document.activeElement));
  area.addEventListener('focusout', () => openDialog() || (held = null));

  /** @param {string | null} label */
  function handOn(label) {
    const dialog = openDialog();
    if (dialog) return dialog.addEventListener('close', () => handOn(label));
    const controls = /** @type {NodeListOf<HTMLElement>} */ (area.querySelectorAll('[aria-label]'));
    const heir = [...controls].find((control) => control.getAttribute('aria-label') === label);
    (heir ?? area).focus({ preventScroll: true });
  }

  return (change) => {
    const before = held;
    change();
    if (!before || before.isConnected) return;
    held = null;
    handOn(before.getAttribute('aria-label'));
  };
}
