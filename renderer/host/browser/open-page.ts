export function openPage(url: string, features?: string): Window {
  const page = window.open(url, '_blank', features);
  if (!page) throw new Error('The browser blocked a new window. Allow pop-ups for this page.');
  return page;
}
