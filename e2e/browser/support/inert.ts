import type { Page } from '@playwright/test';

/** All the ways in which the page as it stands has let hostile text be more than text. */
export const harmDone = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const harm = new Set<string>();
    const unseen = /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/u;
    const name = (element: Element): string => `<${element.localName} class="${element.getAttribute('class') ?? ''}">`;

    if ('ran' in window) harm.add('a script ran');
    if (unseen.test(document.title) || document.title.length > 1000) harm.add('the title is raw');
    if (document.body.textContent.length > 500_000) harm.add('the text is unbounded');

    for (const element of [document.documentElement, ...document.querySelectorAll('body, body *')]) {
      if (element.matches('img, image, iframe, object, embed, script, [onerror]')) harm.add(`made ${name(element)}`);
      const href = element.getAttribute('href');
      const isOurs = /^(#|\/(?!\/))/.test(href ?? '#') || element.matches('.react-flow__attribution > a');
      if (!isOurs) harm.add(`a link in ${name(element)}`);

      for (const { name: attribute, value } of element.attributes) {
        if (unseen.test(value) || value.length > 20_000) harm.add(`raw ${attribute} on ${name(element)}`);
      }
      for (const node of element.childNodes) {
        if (!(node instanceof Text)) continue;
        if (unseen.test(node.data)) harm.add(`an unseen character in ${name(element)}`);
        if (node.data.includes('onerror') && !element.closest('[data-untrusted], .sr-only')) {
          harm.add(`a value poses as our words in ${name(element)}`);
        }
      }

      // The graph may be wider than its pane, and a table as wide as its own minimum. Nothing else may scroll sideways.
      const isPage = element === document.documentElement;
      const scrolls = isPage || ['auto', 'scroll'].includes(getComputedStyle(element).overflowX);
      const table = element.querySelector(':scope > table');
      const designed = (table && Number.parseFloat(getComputedStyle(table).minWidth)) || 0;
      const wide = element.scrollWidth > Math.max(element.clientWidth, designed) + 1;
      if (scrolls && wide && !element.matches('[aria-label="Causal graph"]')) harm.add(`${name(element)} overflows`);
      if (isPage && element.scrollHeight > element.clientHeight + 1) harm.add('the window scrolls');
    }
    return [...harm];
  });
