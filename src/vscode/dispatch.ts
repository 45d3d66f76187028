import { showError } from './command';

/** What to do with each type of message from a page. The compiler sees that none is left out. */
export type Handlers<Message extends { type: string }> = {
  [Type in Message['type']]: (message: Message & { type: Type }) => unknown;
};

/** Runs the message's handler, and shows the user any error that comes of it. */
export async function dispatch<Message extends { type: string }>(
  handlers: Handlers<Message>,
  message: Message,
): Promise<void> {
  const type: Message['type'] = message.type;
  try {
    await handlers[type](message);
  } catch (error) {
    showError(error);
  }
}
