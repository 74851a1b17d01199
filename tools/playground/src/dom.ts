// Small helpers for the page. Text only ever enters it as a text node.

export function byId<Tag extends keyof HTMLElementTagNameMap>(id: string, tag: Tag): HTMLElementTagNameMap[Tag] {
  const found = document.querySelector<HTMLElementTagNameMap[Tag]>(`${tag}#${id}`);
  if (!found) {
    throw new Error(`the page has no ${tag} called ${id}`);
  }
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function setChoices(select: HTMLSelectElement, choices: [value: string, label: string][], chosen: string): void {
  select.replaceChildren(...choices.map(([value, label]) => new Option(label, value, false, value === chosen)));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Shows a message above the editor; an empty one takes it away. */
export function notify(message: string): void {
  const notice = byId("notice", "div");
  notice.hidden = message === "";
  notice.querySelector("span")?.replaceChildren(message);
}

/** Does something that the user asked for, and tells them if it is refused. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify(error instanceof Error ? error.message : String(error));
  }
}

export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
