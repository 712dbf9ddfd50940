// A press often replaces the button that took it. These two keep that from tripping the player up.

/** The second half of a double tap must not land on whatever took the first half's place. */
function ignoreStrayClicks(): void {
  let pressed: Node | null = null;
  document.addEventListener(
    'click',
    (event) => {
      if (event.detail < 2 || pressed?.isConnected) {
        pressed = event.target as Node;
        return;
      }
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}

/** Marks the only thing left to press, such as Pass the device. */
const NEXT_STEP = '[data-next-step]';

/** The keys that press a button or fire. */
const ACTING_KEYS = ['Enter', ' ', 'f', 'F'];

/** Where the keyboard goes on from, best first: the one thing to press, a board in play, the scrubber. */
const LANDINGS = [
  NEXT_STEP,
  'main:has(form) [role="gridcell"][tabindex="0"]',
  '[aria-label="Minefield"] [tabindex="0"]',
  'main [type="range"]',
  'main [role="gridcell"][tabindex="0"]',
];

/** The next screen may still have to be fetched. */
const WATCH_MS = 1500;
const CHECK_EVERY_MS = 50;

/** After a key removes the focused element or ends a turn, focus would otherwise be many tabs from the next step. */
function keepKeyboardFocus(): void {
  let watch: ReturnType<typeof setInterval> | undefined;
  document.addEventListener('pointerdown', () => clearInterval(watch));
  document.addEventListener(
    'keydown',
    ({ key, target }) => {
      if (!ACTING_KEYS.includes(key) || target === document.body) return;
      clearInterval(watch);
      const until = Date.now() + WATCH_MS;
      watch = setInterval(() => {
        if (Date.now() > until) clearInterval(watch);
        const onSpentBoard =
          document.activeElement?.matches('[role="gridcell"]') && document.querySelector(NEXT_STEP);
        if (document.activeElement !== document.body && !onSpentBoard) return;
        LANDINGS.map((selector) => document.querySelector<HTMLElement>(selector))
          .find(Boolean)
          ?.focus();
      }, CHECK_EVERY_MS);
    },
    { capture: true },
  );
}

export function guardInput(): void {
  ignoreStrayClicks();
  keepKeyboardFocus();
}
