/**
 * The palette and the prompts. Each step is taken once, inside the page and in one turn of it: a
 * webview that has just loaded takes the keyboard, and a list reuses its rows as results come in.
 */
export function promptsOf(page) {
  const widget = page.locator('.quick-input-widget');

  const type = (text) =>
    widget.locator('.quick-input-box input:visible').evaluate((box, value) => {
      box.value = value;
      box.dispatchEvent(new Event('input', { bubbles: true }));
    }, text);

  /** Clicks the first of `selector` that holds `label`, and waits for that prompt to give way. */
  async function accept(selector, label = '') {
    const clicked = await page.waitForFunction(clickInPrompt, { selector, label });
    await page.waitForFunction(hasGivenWay, JSON.parse(await clicked.jsonValue()));
  }

  /** Types into the open quick pick, and takes the row that holds `label`. */
  async function pick(text, label = text) {
    await widget.locator('.quick-input-list').waitFor();
    await type(text);
    await accept('.monaco-list-row', label);
  }

  return {
    pick,
    /** Fills the open input box, and accepts it. */
    async enter(text) {
      await type(text);
      await accept('.quick-input-action .monaco-button', 'OK');
    },
    /** The list holds what is on offer when it is typed in: first wait for what a command needs. */
    async quickOpen(text, label) {
      await widget.waitFor({ state: 'hidden' });
      await page.locator('.command-center-quick-pick').dispatchEvent('click');
      await pick(text, label);
    },
  };
}

function clickInPrompt({ selector, label }) {
  const widget = document.querySelector('.quick-input-widget');
  const plain = (text) => text.replace(/\s+/g, ' ').toLowerCase();
  const target = Array.from(widget.querySelectorAll(selector)).find((each) =>
    plain(each.textContent).includes(plain(label)),
  );
  if (!target) return undefined;
  const asked = ['.quick-input-title', '.quick-input-message'].map((part) => [
    part,
    widget.querySelector(part).textContent,
  ]);
  const { placeholder } = widget.querySelector('.quick-input-box input');
  target.click();
  // Unlike an object, a string can still be read once the click has reloaded the window.
  return JSON.stringify({ asked, placeholder });
}

function hasGivenWay({ asked, placeholder }) {
  const widget = document.querySelector('.quick-input-widget');
  return (
    !widget?.checkVisibility() ||
    widget.querySelector('.quick-input-box input').placeholder !== placeholder ||
    asked.some(([part, text]) => widget.querySelector(part).textContent !== text)
  );
}
