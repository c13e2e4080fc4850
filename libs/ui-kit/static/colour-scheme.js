/* global document, localStorage, matchMedia */

// Runs before the first paint, so that a dark page never starts white.
{
  let choice;
  try {
    choice = localStorage.getItem('tajir-colour-scheme');
  } catch {
    // With storage blocked, the system's scheme decides.
  }
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const isChosen = choice === 'dark' || choice === 'light';
  document.documentElement.dataset.mantineColorScheme = isChosen ? choice : system;
}
