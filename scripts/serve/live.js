/** The one script of a contest's pages. Without it they still work, but need reloading by hand. */
const { document, window } = globalThis;

const REFRESH_MS = 2000;
const PROJECTOR_PAGE_MS = 8000;

/** As the server sent them. What a person opens or selects in a part stays until that part changes. */
const shown = new Map([...document.querySelectorAll('[data-live]')].map((part) => [part.id, part.innerHTML]));

async function refresh() {
  const response = await window.fetch(window.location.href, { signal: window.AbortSignal.timeout(10_000) });
  const fresh = new window.DOMParser().parseFromString(await response.text(), 'text/html');
  if (response.status >= 500) throw new Error(response.statusText);
  for (const [id, html] of shown) {
    const part = fresh.getElementById(id);
    // It is another page now, for example because the student has signed out in another tab.
    if (!part) return window.location.reload();
    if (part.innerHTML === html) continue;
    shown.set(id, part.innerHTML);
    document.getElementById(id).replaceChildren(...part.childNodes);
  }
}

async function keepFresh() {
  for (;;) {
    await new Promise((resolve) => window.setTimeout(resolve, REFRESH_MS));
    if (document.hidden) continue;
    document.getElementById('offline').hidden = await refresh().then(
      () => true,
      () => false,
    );
  }
}

/** Nobody stands at a projector to scroll, so a long board turns its own pages. */
function turnPage() {
  const isAtEnd = window.scrollY + window.innerHeight >= document.documentElement.scrollHeight - 2;
  window.scrollTo({ top: isAtEnd ? 0 : window.scrollY + 0.7 * window.innerHeight, behavior: 'smooth' });
}

if (shown.size > 0) void keepFresh();
if (document.querySelector('.projector')) window.setInterval(turnPage, PROJECTOR_PAGE_MS);

for (const input of document.querySelectorAll('input[data-max-bytes]'))
  input.addEventListener('change', () => {
    const { maxBytes, tooLarge } = input.dataset;
    input.setCustomValidity(input.files[0]?.size > Number(maxBytes) ? tooLarge : '');
    input.reportValidity();
  });

let sentAtMs = -Infinity;
document.addEventListener('submit', (event) => {
  const question = event.submitter?.dataset.confirm;
  // A double click sends a form once.
  if (Date.now() - sentAtMs < 1000 || (question && !window.confirm(question))) event.preventDefault();
  else sentAtMs = Date.now();
});
