/** @import { ChatLine, Message } from './schema.js' */

const MAX_LINES = 200;

/** What has been said in the room that is followed. */
export class Chat {
  /** @type {ChatLine[]} */
  lines = [];

  /** @param {Message} message */
  take(message) {
    if (message.type === 'chat') this.lines = [...this.lines, message].slice(-MAX_LINES);
    else if (message.type === 'chat_history') this.lines = message.lines;
  }

  forget() {
    this.lines = [];
  }
}
