import { createApp } from 'astro/app/entrypoint';
import type { Renderer } from './contract.ts';
import localScript from './local/main.ts?script';

const app = createApp({ streaming: false });

async function render(route: string, locals: Partial<App.Locals>): Promise<string> {
  const response = await app.render(new Request(`http://localhost${route}`), { locals });
  // Astro logs a page's exception and answers 500. Such a page must never be published.
  if (!response.ok) throw new Error(`The page ${route} failed to render (status ${response.status}).`);
  return response.text();
}

export const pages: Omit<Renderer, 'version'> = {
  local: { script: localScript },
  report: (report) => render('/report', { report }),
  index: (catalog, catalogHash) => render('/', { catalog, catalogHash }),
};
