// A build's views arrive joined in one response, and each is shown as soon as it is complete.

const RETRY_MILLISECONDS = 2000;

async function* picturesAt(address, options) {
  const response = await fetch(new URL(`../pictures/${address}`, import.meta.url), options);
  if (!response.ok) throw new Error(response.statusText);
  const reader = response.body.getReader();
  let held = new Blob();
  for (const size of response.headers.get("Picture-Sizes").split(",").map(Number)) {
    while (held.size < size) {
      const { value, done } = await reader.read();
      if (done) throw new Error("The pictures were cut short.");
      held = new Blob([held, value]);
    }
    yield held.slice(0, size, "image/jpeg");
    held = held.slice(size);
  }
  await reader.read(); // To the end, so that the browser keeps the response.
}

/** Awaits `show(place, url)` for each view in turn. After a fault it tries again, until `signal` aborts. */
export async function load(address, show, signal) {
  for (let cache = "default"; !signal.aborted; cache = "reload") {
    try {
      let place = 0;
      for await (const picture of picturesAt(address, { cache, signal })) {
        signal.throwIfAborted();
        const url = URL.createObjectURL(picture);
        signal.addEventListener("abort", () => URL.revokeObjectURL(url));
        await show(place++, url);
      }
      return;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}
