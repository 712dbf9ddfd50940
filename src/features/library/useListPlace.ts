import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { currentEntry, keepInEntry } from '@/services/navigate';
import { GAMES_PER_PAGE } from '@/store/api/library';

interface Place {
  pages: number;
  /** Of the list, from the top of the window. Whatever is above the list may load later. */
  top: number;
  /** The link that the player left by. */
  href?: string | null;
}

interface Paging {
  /** How many pages are shown. */
  pages: number;
  hasMore: boolean;
  showMore: () => unknown;
}

/**
 * Keeps the list's place in its history entry, so that Back and a reload return to it, and a new visit does not.
 * The browser cannot do this itself, as the rows arrive after it has tried.
 */
export function useListPlace(
  list: RefObject<HTMLElement | null>,
  { pages, hasMore, showMore }: Paging,
): void {
  const [place] = useState(() => currentEntry().state?.listPlace as Place | undefined);
  const isReturning = useRef(place !== undefined);
  const shown = useRef(0);

  useEffect(() => {
    function remember({ target }: Event): void {
      if (!list.current || isReturning.current) return;
      const href = target instanceof Element ? target.closest('li a')?.getAttribute('href') : null;
      const listPlace: Place = { pages, top: list.current.getBoundingClientRect().top, href };
      keepInEntry({ listPlace });
    }
    // Every way out but the browser's own buttons is a click. Browsers limit these writes, so not on scroll.
    addEventListener('click', remember, true);
    addEventListener('pagehide', remember);
    return () => {
      removeEventListener('click', remember, true);
      removeEventListener('pagehide', remember);
    };
  }, [list, pages]);

  useLayoutEffect(() => {
    const grew = pages > shown.current;
    shown.current = pages;
    if (!grew) return;
    const links = [...(list.current?.querySelectorAll('a') ?? [])];
    if (!place || !isReturning.current) {
      // The button that asked for a page may be gone, so focus moves on to what it brought.
      if (pages > 1) links[(pages - 1) * GAMES_PER_PAGE]?.focus();
    } else if (pages < place.pages && hasMore) showMore();
    else {
      isReturning.current = false;
      links.find((link) => link.getAttribute('href') === place.href)?.focus({ preventScroll: true });
      const page = document.documentElement;
      page.scrollTo(0, page.scrollTop + (list.current?.getBoundingClientRect().top ?? 0) - place.top);
    }
  });
}
