// What the page and the worker tell each other. bridge.py has Request and Reply in Python.

export interface Build {
  assets: string;
  runtime: string;
  /** Every file that the game needs, with its length in bytes. */
  sizes: Record<string, number>;
  roomsUrl: string | null;
}

export interface Setup {
  build: Build;
  /** The site's folder, as a whole address. */
  home: string;
  /** Names this site's cache, database and channel, as one host may hold several exports. */
  name: string;
  /** The page's `navigator.maxTouchPoints`, which a worker does not have. */
  maxTouchPoints: number;
}

export interface Request {
  address: string;
  languages: string;
  form?: string;
  assets: string;
  roomsUrl: string | null;
  pageUrl: string;
  trouble?: "unsaved";
}

export interface Reply {
  body: string;
  address: string;
  status: number;
  mediaType: string;
  filename: string | null;
  saved: string | null;
  notice?: string;
}

export type ToWorker = { setup: Setup } | { id: number; request: Request };

export type FromWorker =
  { progress: number } | { failure: string } | { started: true } | { id: number; reply?: Reply };
