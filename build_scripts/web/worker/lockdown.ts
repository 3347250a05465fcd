// Programs can reach the worker's scope, and one may be a stranger's. The frame's policy keeps them
// from other hosts. This keeps them from what the site has stored, and from other tabs and runs.

const OF_THE_SCOPE = [
  "caches",
  "indexedDB",
  "cookieStore",
  "BroadcastChannel",
  "Worker",
  "SharedWorker",
  "WebTransport",
  "Notification",
  "webkitRequestFileSystem",
  "webkitRequestFileSystemSync",
  "webkitResolveLocalFileSystemURL",
  "webkitResolveLocalFileSystemSyncURL",
];
const OF_THE_NAVIGATOR = ["storage", "storageBuckets", "locks", "serviceWorker"];

function remove(names: string[], owner: object): void {
  for (let holder = owner; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of names) Reflect.deleteProperty(holder, name);
  }
}

export function lockDown(): void {
  remove(OF_THE_SCOPE, self);
  remove(OF_THE_NAVIGATOR, navigator);
}
