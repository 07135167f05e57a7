import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The manifest, and the service worker with its list of files. `npm run icons` draws the icons. */
export const installable = (): Plugin[] =>
  VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/offline',
    filename: 'service-worker.ts',
    injectRegister: false,
    injectManifest: { globPatterns: ['**/*'], globIgnores: ['*.{png,webmanifest}'], rollupFormat: 'iife' },
    includeManifestIcons: false,
    manifest: {
      name: 'Soft17',
      short_name: 'Soft17',
      description: 'Learn blackjack strategy for your own table’s rules.',
      categories: ['education', 'games'],
      theme_color: '#12513c',
      background_color: '#12513c',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
