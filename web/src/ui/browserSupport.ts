/** Whether this browser can lay out every screen by itself. The theme hides the server's notice by the same test. */
export const isCurrentBrowser = CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, red))");
