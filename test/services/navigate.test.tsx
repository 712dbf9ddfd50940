import { closeOnBack, currentPath, navigate, watchAddress, watchDialogHistory } from '@/services/navigate';

let stops, refusals, earlierEntries;

/** A browser that takes 100 changes in 30 seconds, and has taken `used` already. */
function limitHistory(refuse, used = 0) {
  const times = Array(used).fill(Date.now());
  for (const name of ['pushState', 'replaceState']) {
    jest.spyOn(history, name).mockImplementation((...call) => {
      if (times.filter((time) => Date.now() - time < 30_000).length >= 100) return (refusals++, refuse());
      times.push(Date.now());
      History.prototype[name].apply(history, call);
    });
  }
}

function likeSafari() {
  throw new DOMException('More than 100 times per 30 seconds', 'SecurityError');
}

function clickLink(href, options = {}) {
  const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
  link.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, ...options }));
  link.remove();
}

beforeEach(() => {
  jest.useFakeTimers();
  history.pushState(null, '', '#/');
  [stops, refusals, earlierEntries] = [[watchAddress(), watchDialogHistory()], 0, history.length];
});

afterEach(() => {
  stops.forEach((stop) => stop());
  jest.restoreAllMocks();
  jest.useRealTimers();
});

test('a key held for a minute never reaches the limit, and a dialog still gets its entry at once', () => {
  limitHistory(likeSafari);
  for (let day = 0; day < 2000; day++) {
    navigate(`/calendar/${day}`, { replace: true });
    expect(currentPath()).toBe(`/calendar/${day}`);
    jest.advanceTimersByTime(30);
  }
  closeOnBack(() => {})();
  expect([refusals, location.hash, history.length - earlierEntries]).toEqual([0, '#/calendar/1999', 1]);
});

test.each([
  ['throws', likeSafari],
  ['ignores them', () => {}],
])('where the browser %s, the page goes on, and the history catches up in order', (_, refuse) => {
  limitHistory(refuse, 100);
  closeOnBack(() => {})();
  clickLink('#/solo');
  navigate('/game/1', { replace: true });
  expect([currentPath(), location.hash]).toEqual(['/game/1', '#/']);
  jest.advanceTimersByTime(31_000);
  expect([location.hash, history.state, history.length - earlierEntries]).toEqual(['#/game/1', null, 2]);
});

test('Back drops the changes that wait', () => {
  limitHistory(likeSafari, 100);
  navigate('/games');
  dispatchEvent(new PopStateEvent('popstate'));
  jest.advanceTimersByTime(31_000);
  expect([currentPath(), location.hash]).toEqual(['/', '#/']);
});

test('a link to the same page adds no entry, and one for a new tab is left to the browser', () => {
  clickLink('#/');
  clickLink('#/games', { ctrlKey: true });
  expect([currentPath(), history.length]).toEqual(['/', earlierEntries]);
});
