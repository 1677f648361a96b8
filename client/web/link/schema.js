// Made from proto/schema.json by `npm run types` in tests/web/. No browser loads it.

/**
 * @typedef {({
 *   id?: number,
 *   type: {} | null,
 * }) & ({
 *   type?: 'ping' | 'unseat' | 'withdraw' | 'leave_lobby' | 'cancel_seek' | 'share_player',
 * }
 * | {
 *   type?: 'hello',
 *   protocol: 1,
 *   name?: string,
 *   token?: string,
 *   access?: string,
 *   device_code?: string,
 *   bot?: boolean,
 * } & ({
 *   name: {} | null,
 * }
 * | {
 *   device_code: {} | null,
 * })
 * | {
 *   type?: 'create',
 *   settings?: Settings,
 *   color?: 'black' | 'white' | 'random',
 *   computer?: Level,
 * }
 * | {
 *   type?: 'join',
 *   room: string,
 *   as?: 'player' | 'spectator',
 *   password?: string,
 * }
 * | {
 *   type?: 'leave',
 *   room?: string,
 * }
 * | {
 *   type?: 'watch_lobby',
 *   cursor?: string,
 *   live?: boolean,
 *   mine?: boolean,
 * }
 * | {
 *   type?: 'peek',
 *   room: string,
 * }
 * | {
 *   type?: 'seek',
 *   settings?: Settings,
 * }
 * | {
 *   type?: 'chat' | 'qr',
 *   text: string,
 * }
 * | {
 *   type?: 'answer',
 *   offer: number,
 *   accept: boolean,
 * }
 * | {
 *   turn?: number,
 * } & ({
 *   type?: 'move',
 *   at: TypedPoint,
 * }
 * | {
 *   type?: 'pass',
 * }
 * | {
 *   type?: 'choose',
 *   option: string,
 * }
 * | {
 *   type?: 'declare',
 *   count: number,
 * }
 * | {
 *   type?: 'propose',
 *   points: TypedPoint[],
 * })
 * | {
 *   game?: string,
 * } & ({
 *   type?: 'offer',
 *   kind: OfferKind,
 * }
 * | {
 *   type?: 'resign' | 'resume' | 'claim' | 'abort',
 * }))} Request
 */

/**
 * @typedef {OkMessage
 * | ErrorMessage
 * | UpdateMessage
 * | RoomMessage
 * | WelcomeMessage
 * | ClosedMessage
 * | StorageMessage
 * | LobbyMessage
 * | LiveMessage
 * | SeatsMessage
 * | ArchiveChangedMessage
 * | SeekEndedMessage
 * | ListingMessage
 * | ChatMessage
 * | ChatHistoryMessage
 * | DeviceCodeMessage
 * | DeviceLinkedMessage
 * | QrMessage} Message
 */

/**
 * @typedef {{
 *   type: 'ok',
 *   id: number,
 * }} OkMessage
 */

/**
 * @typedef {{
 *   type: 'error',
 *   id?: number,
 *   code: 'rate_limited' | 'unavailable' | 'bad_request' | 'unsupported_protocol' | 'banned' | 'bad_access_code' | 'bad_token' | 'bad_device_code' | 'hello_first' | 'chat_disabled' | 'bad_settings' | 'no_such_room' | 'bad_password' | 'room_full' | 'too_many_seats' | 'not_in_room' | 'not_a_player' | 'not_playing' | 'stale' | 'not_your_turn' | 'wrong_action' | 'off_board' | 'occupied' | 'paused' | 'not_allowed' | 'forbidden' | 'undo_disabled' | 'nothing_to_undo' | 'offer_pending' | 'too_soon' | 'no_such_offer',
 *   message: string,
 * }} ErrorMessage
 */

/**
 * @typedef {{
 *   type: 'welcome',
 *   protocol: 1,
 *   player: string,
 *   name: Name,
 *   token: string,
 *   rooms: Code[],
 *   rules: Rule[],
 *   openings: Opening[],
 *   public_url: string | null,
 *   chat: boolean,
 * }} WelcomeMessage
 */

/**
 * @typedef {{
 *   type: 'room',
 *   seq: Count,
 *   code: Code,
 *   you: 0 | 1 | null,
 *   settings: ShownSettings,
 *   locked: boolean,
 *   moves: Moves,
 *   status: Status,
 *   game: string | null,
 *   seats: Seats,
 *   host: Seat,
 *   black: Seat,
 *   score: Score,
 *   spectators: Count,
 *   turn: Turn | null,
 *   offer: Offer | null,
 *   result: Result | null,
 *   opening_stones: Count,
 *   clock: Clock | null,
 *   fifths: Fifths | null,
 *   paused: boolean,
 *   abortable: boolean,
 *   may: May,
 *   barred: string[],
 *   claim_ms: number | null,
 * }} RoomMessage
 */

/**
 * @typedef {{
 *   type: 'update',
 *   seq: Count,
 *   event: 'move' | 'offer' | 'decline' | 'withdraw' | 'undo' | 'draw' | 'resign' | 'claim' | 'abandon' | 'start' | 'leave' | 'unseat' | 'presence' | 'spectators' | 'decision' | 'pause' | 'resume' | 'flag' | 'clock' | 'abort',
 *   by: 0 | 1 | null,
 *   keep?: Count,
 *   add?: Moves,
 *   status?: Status,
 *   game?: string | null,
 *   seats?: Seats,
 *   host?: Seat,
 *   black?: Seat,
 *   score?: Score,
 *   spectators?: Count,
 *   turn?: Turn | null,
 *   offer?: Offer | null,
 *   opening_stones?: Count,
 *   clock?: Clock | null,
 *   fifths?: Fifths | null,
 *   paused?: boolean,
 *   abortable?: boolean,
 *   may?: May,
 *   barred?: string[],
 *   claim_ms?: number | null,
 *   result?: Result | null,
 * }} UpdateMessage
 */

/**
 * @typedef {{
 *   type: 'closed',
 *   room: Code,
 *   reason: 'empty' | 'expired' | 'admin',
 * }} ClosedMessage
 */

/**
 * @typedef {{
 *   type: 'storage',
 *   working: boolean,
 * }} StorageMessage
 */

/**
 * @typedef {RoomPage & {
 *   type: 'lobby',
 * }} LobbyMessage
 */

/**
 * @typedef {{
 *   rooms: Listing[],
 *   next: string | null,
 * }} RoomPage
 */

/** @typedef {ListingFields} Listing */

/**
 * @typedef {{
 *   code: Code,
 *   status: Status,
 *   settings: ShownSettings,
 *   seats: Seats,
 *   spectators: Count,
 *   locked: boolean,
 * }} ListingFields
 */

/**
 * @typedef {{
 *   type: 'listing',
 *   room: Listing,
 * }} ListingMessage
 */

/**
 * @typedef {{
 *   type: 'live',
 *   games: LiveGame[],
 * }} LiveMessage
 */

/**
 * @typedef {ListingFields & {
 *   black: Seat,
 *   moves: Moves,
 * }} LiveGame
 */

/**
 * @typedef {{
 *   type: 'seats',
 *   rooms: HeldSeat[],
 * }} SeatsMessage
 */

/**
 * @typedef {ListingFields & ({
 *   you: Seat,
 *   to_act: 0 | 1 | null,
 * })} HeldSeat
 */

/**
 * @typedef {{
 *   type: 'archive_changed',
 *   mine: boolean,
 * }} ArchiveChangedMessage
 */

/**
 * @typedef {{
 *   type: 'seek_ended',
 * }} SeekEndedMessage
 */

/**
 * @typedef {ChatLine & {
 *   type: 'chat',
 * }} ChatMessage
 */

/**
 * @typedef {{
 *   type: 'chat_history',
 *   lines: ChatLine[],
 * }} ChatHistoryMessage
 */

/**
 * @typedef {{
 *   from: {
 *     id: string,
 *     name: Name,
 *   },
 *   channel: 'players' | 'spectators',
 *   text: string,
 * }} ChatLine
 */

/**
 * @typedef {{
 *   type: 'device_code',
 *   code: string,
 *   ms: Count,
 * }} DeviceCodeMessage
 */

/**
 * @typedef {{
 *   type: 'device_linked',
 * }} DeviceLinkedMessage
 */

/**
 * @typedef {{
 *   type: 'qr',
 *   text: string,
 *   rows: string[],
 * }} QrMessage
 */

/**
 * @typedef {{
 *   games: Game[],
 *   next: string | null,
 * }} GamePage
 */

/**
 * @typedef {{
 *   id: string,
 *   settings: ShownSettings,
 *   locked: boolean,
 *   began_ms: Count,
 *   ended_ms: Count,
 *   black: Participant,
 *   white: Participant,
 *   opening: OpeningTurn[],
 *   moves: Moves,
 *   move_ms: Count[],
 *   decision_ms?: Count[],
 *   left_ms?: Count[],
 *   left_at_end_ms?: Count[],
 *   result: (Result | null) & object,
 * }} Game
 */

/**
 * @typedef {Request & ({
 *   type?: 'move' | 'choose' | 'declare' | 'propose',
 *   by: 'black' | 'white',
 * })} OpeningTurn
 */

/**
 * @typedef {{
 *   id: string,
 *   name: Name,
 *   kind: Kind,
 *   level?: Level,
 * }} Participant
 */

/**
 * @typedef {{
 *   rule?: Rule,
 *   size?: number,
 *   opening?: Opening,
 *   clock?: {
 *     initial_ms: number,
 *     increment_ms?: number,
 *     move_ms?: number | null,
 *   } | null,
 *   undo?: boolean,
 *   fouls?: 'refuse' | 'lose',
 *   public?: boolean,
 *   password?: string | null,
 * }} Settings
 */

/**
 * @typedef {Settings & ({
 *   rule: {} | null,
 *   size: {} | null,
 *   opening: {} | null,
 *   clock: {} | null,
 *   undo: {} | null,
 *   fouls: {} | null,
 *   public: {} | null,
 * })} ShownSettings
 */

/**
 * @typedef {({
 *   id: string,
 *   name: Name,
 *   kind: Kind,
 *   level?: Level,
 *   online: boolean,
 * } | null)[]} Seats
 */

/**
 * @typedef {{
 *   id: number,
 *   seat: Seat,
 *   action: 'move' | 'choose' | 'declare' | 'propose',
 *   stone?: 'black' | 'white',
 *   step?: 'centre' | 'anywhere' | 'away' | 'near' | 'lay_three' | 'lay_two' | 'standard_start' | 'choose' | 'choose_or_lay_two' | 'choose_or_propose' | 'declare' | 'propose' | 'pick',
 *   only?: Points,
 *   forbidden?: Record<string, 'overline' | 'double_four' | 'double_three'>,
 *   pass?: true,
 *   options?: ('black' | 'white' | 'place_two' | 'propose')[],
 *   max?: 8 | 12,
 *   same?: Points[],
 * }} Turn
 */

/**
 * @typedef {{
 *   count: Count,
 *   points: Points,
 * }} Fifths
 */

/**
 * @typedef {{
 *   ms: Count[],
 *   running: 0 | 1 | null,
 *   turn_ms?: Count,
 * }} Clock
 */

/**
 * @typedef {{
 *   id: number,
 *   kind: OfferKind,
 *   by: Seat,
 *   plies?: 1 | 2,
 * }} Offer
 */

/**
 * @typedef {{
 *   winner: 'black' | 'white' | null,
 *   reason: 'five' | 'forbidden' | 'board_full' | 'passes' | 'resign' | 'agreement' | 'time' | 'abandoned' | 'aborted',
 *   line?: Points,
 *   cause?: 'overline' | 'double_four' | 'double_three' | 'turn_cap',
 * }} Result
 */

/** @typedef {'undo' | 'draw' | 'rematch' | 'pause' | 'answer' | 'withdraw' | 'resign' | 'abort' | 'resume' | 'claim' | 'unseat' | 'sit'} Permission */

/** @typedef {Permission[][]} May */

/** @typedef {number[]} Score */

/** @typedef {string[]} Points */

/** @typedef {string[]} Moves */

/** @typedef {string} TypedPoint */

/** @typedef {string} Code */

/** @typedef {string} Name */

/** @typedef {number} Count */

/** @typedef {0 | 1} Seat */

/** @typedef {'human' | 'bot' | 'computer'} Kind */

/** @typedef {number} Level */

/** @typedef {'waiting' | 'playing' | 'finished'} Status */

/** @typedef {'freestyle' | 'standard' | 'renju' | 'caro'} Rule */

/** @typedef {'free' | 'pro' | 'long_pro' | 'swap' | 'swap2' | 'rif' | 'yamaguchi' | 'soosyrv8' | 'taraguchi10'} Opening */

/** @typedef {'undo' | 'draw' | 'rematch' | 'pause'} OfferKind */

export {};
