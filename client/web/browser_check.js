// A classic script in ES5, so that it also runs where the page's modules cannot even be parsed.

(function () {
  // The last to arrive of what the page needs: dialogs in Firefox 98 and Safari 15.4, and accent-color in Chrome 93.
  var isRecent = 'HTMLDialogElement' in window && 'CSS' in window && CSS.supports('accent-color', 'auto');
  var notice = document.getElementById('too-old');
  if (notice && !isRecent) notice.removeAttribute('hidden');
})();
