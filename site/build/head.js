// What the static site adds to each page's head, in place of a server's headers and for sharing.

/** @import { HtmlTagDescriptor } from "vite" */

/**
 * `blob:` is for `worker/cancellation.js`.
 * @param {string} [rooms] The address of the rooms server, which is the only other host allowed.
 */
const policy = (rooms) =>
  [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self'",
    "img-src 'self'",
    `connect-src 'self' blob:${rooms ? ` ${new URL(rooms).origin}` : ""}`,
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/** @type {Record<string, { title: string, description: string }>} */
const PAGES = {
  "/index.html": {
    title: "napkin: Dots and Boxes, and Sprouts",
    description:
      "Play a friend or the computer, see what each move is worth, and find out where you lost.",
  },
  "/lab.html": {
    title: "The jamming lab · napkin",
    description: "Watch a game of Dots and Boxes jam, beside the theory that predicts it.",
  },
};

/**
 * @param {string} page
 * @param {string} [url] The site's address. Some chats show a picture only by its whole address.
 * @param {string} [rooms] The address of the rooms server.
 * @returns {HtmlTagDescriptor[]}
 */
export function headTags(page, url, rooms) {
  const { title, description } = PAGES[page];
  const image = url ? new URL("preview.png", url.replace(/\/?$/, "/")).href : "preview.png";
  const openGraph = {
    type: "website",
    site_name: "napkin",
    title,
    description,
    image,
    "image:width": "1200",
    "image:height": "630",
    "image:alt": "Games of Dots and Boxes and Sprouts, drawn on paper",
  };
  /** @type {(tag: string, attrs: Record<string, string>) => HtmlTagDescriptor} */
  const tag = (tag, attrs) => ({ tag, attrs, injectTo: "head" });
  return [
    // A policy covers only what follows it.
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy(rooms) } },
    tag("meta", { name: "referrer", content: "same-origin" }),
    tag("meta", { name: "description", content: description }),
    tag("meta", { name: "twitter:card", content: "summary_large_image" }),
    ...Object.entries(openGraph).map(([key, content]) =>
      tag("meta", { property: `og:${key}`, content }),
    ),
    tag("link", { rel: "manifest", href: "manifest.json" }),
    tag("link", { rel: "apple-touch-icon", href: "icon-192.png" }),
  ];
}
