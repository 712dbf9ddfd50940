// Gives the manual the theme that was chosen under Options. It is a file, since the server allows no inline script here.
try {
  const { theme } = JSON.parse(localStorage.getItem('hindsight.settings'));
  if (theme === 'light' || theme === 'dark') document.documentElement.style.colorScheme = theme;
} catch {
  // Nothing was chosen, or storage is blocked: the system's theme stays.
}
