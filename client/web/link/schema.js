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
 *   login?: {
 *     name: string,
 *     password: string,
 *   },
 *   recover?: {
 *     name: string,
 *     code: string,
 *     password: string,
 *   },
 *   device?: string,
 *   bot?: boolean,
 * } & ({
 *   name: {} | null,
 * }
 * | {
 *   token: {} | null,
 * }
 * | {
 *   device_code: {} | null,
 * }
 * | {
 *   login: {} | null,
 * }
 * | {
 *   recover: {} | null,
 * })
 * | {
 *   type?: 'create',
 *   settings?: Settings,
 *   color?: 'black' | 'white' | 'random',
 *   computer?: Level,
 *   class?: number,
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
 * })
 * | AccountRequest
 * | PlayerRequest
 * | ClassRequest
 * | StaffRequest
 * | TournamentRequest
 * | StudyRequest)} Request
 */

/**
 * @typedef {{
 *   type?: 'logout' | 'get_account',
 * }
 * | {
 *   type?: 'register',
 *   name: string,
 *   password: string,
 *   setup?: string,
 * }
 * | {
 *   type?: 'claim_admin',
 *   setup: string,
 * }
 * | {
 *   type?: 'change_password',
 *   old: string,
 *   new: string,
 * }
 * | {
 *   type?: 'renew_recovery_code' | 'delete_account',
 *   password: string,
 * }
 * | {
 *   type?: 'end_device',
 *   device?: string,
 * }
 * | {
 *   type?: 'make_engine_token',
 *   name: string,
 * }} AccountRequest
 */

/**
 * @typedef {{
 *   type?: 'list_spectators',
 * }
 * | {
 *   type?: 'block' | 'unblock',
 *   player: string,
 * }
 * | {
 *   type?: 'challenge',
 *   player: string,
 *   settings?: Settings,
 *   color?: 'black' | 'white' | 'random',
 * }
 * | {
 *   type?: 'decline_challenge',
 *   room: string,
 * }
 * | {
 *   type?: 'report',
 *   player: string,
 *   cause: ReportCause,
 *   text?: string,
 * }} PlayerRequest
 */

/**
 * @typedef {{
 *   type?: 'list_classes',
 * }
 * | {
 *   type?: 'create_class',
 *   name: string,
 *   kept_to_itself?: boolean,
 *   chat?: boolean,
 * }
 * | {
 *   type?: 'set_class',
 *   class: number,
 *   name?: string,
 *   kept_to_itself?: boolean,
 *   chat?: boolean,
 * }
 * | {
 *   type?: 'delete_class' | 'get_class',
 *   class: number,
 * }
 * | {
 *   type?: 'add_pupils',
 *   class: number,
 *   names: string[],
 * }
 * | {
 *   type?: 'release_pupil',
 *   player: string,
 * }} ClassRequest
 */

/**
 * @typedef {{
 *   type?: 'list_sanctions' | 'list_activity' | 'make_backup',
 * }
 * | {
 *   type?: 'unmute' | 'unban' | 'approve' | 'reset_password',
 *   player: string,
 * }
 * | {
 *   type?: 'list_reports',
 *   closed?: boolean,
 *   cursor?: number,
 * }
 * | {
 *   type?: 'close_report',
 *   report: number,
 *   reason?: string,
 * }
 * | {
 *   type?: 'mute',
 *   player: string,
 *   reason?: string,
 *   for_ms?: number,
 * }
 * | {
 *   type?: 'rename',
 *   player: string,
 *   name?: string,
 *   reason?: string,
 *   for_ms?: number,
 * }
 * | {
 *   type?: 'ban',
 *   player: string,
 *   reason?: string,
 *   for_ms?: number,
 *   remove_name?: boolean,
 * }
 * | {
 *   type?: 'ban_address',
 *   address: string,
 *   reason?: string,
 *   for_ms?: number,
 * }
 * | {
 *   type?: 'unban_address',
 *   address: string,
 * }
 * | {
 *   type?: 'list_log',
 *   cursor?: number,
 * }
 * | {
 *   type?: 'list_present' | 'list_rooms',
 *   search?: string,
 * }
 * | {
 *   type?: 'close_room',
 *   room: string,
 *   reason?: string,
 * }
 * | {
 *   type?: 'delete_game',
 *   game: string,
 *   reason?: string,
 * }
 * | {
 *   type?: 'list_accounts',
 *   search?: string,
 *   only?: 'pending' | 'staff',
 *   cursor?: string,
 * }
 * | {
 *   type?: 'create_account',
 *   name: string,
 *   role?: Role,
 *   teaches?: boolean,
 * }
 * | {
 *   type?: 'set_role',
 *   player: string,
 *   role?: Role,
 *   teaches?: boolean,
 * }
 * | {
 *   type?: 'remove_account',
 *   player: string,
 *   reason?: string,
 * }
 * | {
 *   type?: 'announce',
 *   text?: string,
 * }} StaffRequest
 */

/**
 * @typedef {{
 *   type?: 'create_tournament',
 *   name: string,
 *   system: System,
 *   about?: string,
 *   rounds?: Count,
 *   double?: boolean,
 *   duration_ms?: Count,
 *   online?: boolean,
 *   settings?: Settings,
 *   tiebreaks?: Tiebreak[],
 *   entry?: 'open' | 'approval',
 *   class?: number | null,
 *   check_in_from_ms?: number | null,
 *   starts_ms?: Count[],
 *   break_ms?: number | null,
 *   no_show_ms?: Count,
 * }
 * | {
 *   type?: 'set_tournament',
 *   tournament: string,
 *   name: string,
 *   system: System,
 *   about?: string,
 *   rounds?: Count,
 *   double?: boolean,
 *   duration_ms?: Count,
 *   online?: boolean,
 *   settings?: Settings,
 *   tiebreaks?: Tiebreak[],
 *   entry?: 'open' | 'approval',
 *   class?: number | null,
 *   check_in_from_ms?: number | null,
 *   starts_ms?: Count[],
 *   break_ms?: number | null,
 *   no_show_ms?: Count,
 * }
 * | {
 *   type?: 'import_tournament',
 *   text: string,
 *   continues?: boolean,
 *   more?: boolean,
 * }
 * | {
 *   type?: 'unwatch_tournament',
 * }
 * | {
 *   type?: 'enter_tournament' | 'leave_tournament' | 'call_arbiter' | 'finish_tournament' | 'delete_tournament',
 *   tournament: string,
 * }
 * | {
 *   type?: 'watch_tournament',
 *   tournament: string,
 *   boards?: Count,
 * }
 * | {
 *   type?: 'request_bye',
 *   tournament: string,
 *   round: Count,
 *   cancel?: boolean,
 * }
 * | {
 *   type?: 'set_deputy',
 *   tournament: string,
 *   player: string,
 *   deputy: boolean,
 * }
 * | {
 *   type?: 'admit_entrant',
 *   tournament: string,
 *   player: string,
 *   accept: boolean,
 * }
 * | {
 *   type?: 'add_entrant',
 *   tournament: string,
 *   name: string,
 *   rating?: number | null,
 * }
 * | {
 *   type?: 'set_entrant',
 *   tournament: string,
 *   entrant: Count,
 *   name?: string,
 *   rating?: number | null,
 *   withdrawn?: boolean,
 *   checked_in?: boolean,
 *   calling?: boolean,
 * }
 * | {
 *   type?: 'preview_round' | 'pair_round',
 *   tournament: string,
 *   pairs?: Count[][],
 *   byes?: Bye[],
 * }
 * | {
 *   type?: 'unpair_round',
 *   tournament: string,
 *   round: Count,
 * }
 * | {
 *   type?: 'set_result',
 *   tournament: string,
 *   round: Count,
 *   board: Count,
 *   result: Outcome
 *   | null,
 * }
 * | {
 *   type?: 'replay_game',
 *   tournament: string,
 *   round: Count,
 *   board: Count,
 * }
 * | {
 *   type?: 'pause_games',
 *   tournament: string,
 *   paused: boolean,
 *   board?: Count,
 * }
 * | {
 *   type?: 'add_time',
 *   tournament: string,
 *   board: Count,
 *   ms: Count,
 *   entrant?: Count,
 * }
 * | {
 *   type?: 'tell_players',
 *   tournament: string,
 *   text: string,
 *   board?: Count,
 * }} TournamentRequest
 */

/**
 * @typedef {{
 *   type?: 'unwatch_analysis' | 'unwatch_review' | 'write_record' | 'list_studies' | 'unwatch_study',
 * }
 * | {
 *   type?: 'judge',
 *   rule: Rule,
 *   size?: number,
 *   black?: TypedPoint[],
 *   white?: TypedPoint[],
 *   side?: 'black' | 'white',
 *   moves: (TypedPoint
 *   | 'pass')[],
 *   fouls?: 'refuse' | 'lose',
 * }
 * | {
 *   type?: 'analyse',
 *   rule: Rule,
 *   size?: number,
 *   black: TypedPoint[],
 *   white: TypedPoint[],
 *   side: 'black' | 'white',
 *   moves?: (TypedPoint
 *   | 'pass')[],
 * }
 * | {
 *   type?: 'watch_analysis',
 *   rule: Rule,
 *   size?: number,
 *   black?: TypedPoint[],
 *   white?: TypedPoint[],
 *   side?: 'black' | 'white',
 *   moves?: (TypedPoint
 *   | 'pass')[],
 *   tag?: number,
 * }
 * | {
 *   type?: 'ask_computer',
 *   rule: Rule,
 *   size?: number,
 *   black?: TypedPoint[],
 *   white?: TypedPoint[],
 *   side?: 'black' | 'white',
 *   moves?: (TypedPoint
 *   | 'pass')[],
 *   level: Level,
 * }
 * | {
 *   type?: 'watch_review',
 *   game?: string,
 *   position?: TypedDiagram,
 * }
 * | {
 *   type?: 'open_puzzle',
 *   puzzle?: string,
 *   daily?: boolean,
 *   rule?: Rule,
 *   rating?: number,
 *   except?: string[],
 * }
 * | {
 *   type?: 'open_task' | 'remove_task',
 *   study: string,
 *   task: Count,
 * }
 * | {
 *   type?: 'puzzle_move',
 *   at: TypedPoint,
 * }
 * | {
 *   type?: 'puzzle_help',
 *   whole?: boolean,
 * }
 * | {
 *   type?: 'upload',
 *   data: string,
 *   continues?: boolean,
 * }
 * | {
 *   type?: 'read_record',
 *   rule?: Rule,
 *   language?: string,
 * }
 * | {
 *   type?: 'create_study',
 *   name: string,
 * }
 * | {
 *   type?: 'save_study',
 *   study: string,
 *   revision: Count,
 * }
 * | {
 *   type?: 'set_study',
 *   study: string,
 *   name?: string,
 *   class?: number | null,
 * }
 * | {
 *   type?: 'delete_study' | 'watch_study' | 'get_homework',
 *   study: string,
 * }
 * | {
 *   type?: 'show_board',
 *   board: {
 *     chapter?: Count,
 *     position: TypedDiagram,
 *     comment?: string,
 *     signs?: Sign[],
 *   }
 *   | null,
 * }
 * | {
 *   type?: 'add_task',
 *   study: string,
 *   title?: string,
 *   puzzle?: string,
 *   position?: TypedDiagram,
 *   answers?: TypedPoint[],
 * }} StudyRequest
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
 * | QrMessage
 * | ChallengesMessage
 * | SpectatorsMessage
 * | AccountMessage
 * | SignedOutMessage
 * | AccountDetailsMessage
 * | EngineTokenMessage
 * | ClassesMessage
 * | ClassMessage
 * | LoginCardsMessage
 * | ReportsMessage
 * | SanctionsMessage
 * | LogMessage
 * | PresentMessage
 * | RoomsMessage
 * | AccountsMessage
 * | ActivityMessage
 * | NoticeMessage
 * | BackupMessage
 * | TournamentMessage
 * | TournamentImportedMessage
 * | TournamentDeletedMessage
 * | RoundPreviewMessage
 * | TournamentUpdateMessage
 * | TournamentBoardsMessage
 * | PairedMessage
 * | TournamentNoticeMessage
 * | ArbiterCalledMessage
 * | PositionMessage
 * | AnalysisMessage
 * | ComputerMoveMessage
 * | ReviewMessage
 * | PuzzleMessage
 * | PuzzleStepMessage
 * | PuzzleSolutionMessage
 * | RecordMessage
 * | RecordFileMessage
 * | StudyMessage
 * | StudyChangedMessage
 * | StudyDeletedMessage
 * | StudiesMessage
 * | StudyBoardMessage
 * | StudyAudienceMessage
 * | HomeworkMessage
 * | HomeworkTriedMessage} Message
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
 *   code: 'rate_limited' | 'unavailable' | 'bad_request' | 'unsupported_protocol' | 'banned' | 'bad_access_code' | 'bad_token' | 'bad_device_code' | 'bad_login' | 'hello_first' | 'bad_settings' | 'account_needed' | 'not_permitted' | 'registration_closed' | 'weak_password' | 'name_taken' | 'no_such_player' | 'ambiguous_name' | 'no_such_class' | 'no_such_game' | 'no_such_report' | 'no_such_device' | 'no_such_tournament' | 'no_such_study' | 'no_such_puzzle' | 'analysis_disabled' | 'too_many' | 'kept_to_class' | 'blocked' | 'no_such_room' | 'bad_password' | 'room_full' | 'too_many_seats' | 'not_in_room' | 'chat_disabled' | 'muted' | 'not_a_player' | 'not_playing' | 'paused' | 'stale' | 'not_your_turn' | 'wrong_action' | 'off_board' | 'occupied' | 'not_allowed' | 'forbidden' | 'undo_disabled' | 'nothing_to_undo' | 'offer_pending' | 'too_soon' | 'no_such_offer',
 *   message: string,
 *   cause?: 'short' | 'long' | 'name' | 'common' | 'engines' | 'blocks' | 'classes' | 'pupils' | 'challenges' | 'reports' | 'has_account' | 'last_admin' | 'has_classes' | 'has_pupils' | 'myself' | 'is_pupil' | 'is_engine' | 'not_pupil' | 'not_banned' | 'not_muted' | 'not_pending' | 'class' | 'name_fixed' | 'unknown_entrant' | 'entrant_twice' | 'entrant_withdrawn' | 'too_few_entrants' | 'no_legal_pairing' | 'unknown_board' | 'unknown_round' | 'result_missing' | 'finished' | 'started' | 'not_started' | 'fixed' | 'online' | 'offline' | 'system' | 'not_entered' | 'has_results' | 'no_clock' | 'entrants' | 'deputies' | 'acts' | 'trf' | 'barred' | 'competing' | 'no_puzzle' | 'no_win' | 'record' | 'too_large' | 'studies' | 'tasks' | 'several_servers',
 *   sanction?: Sanction,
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
 *   account: Account
 *   | null,
 *   registration: 'open' | 'approval' | 'closed',
 *   analysis?: boolean,
 *   guests: boolean,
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
 *   tournament?: TournamentRoom,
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
 *   invited: Person
 *   | null,
 *   rating_changes: RatingChanges | null,
 *   claim_ms: number | null,
 * }} RoomMessage
 */

/**
 * @typedef {{
 *   type: 'update',
 *   seq: Count,
 *   event: 'move' | 'offer' | 'decline' | 'withdraw' | 'undo' | 'draw' | 'resign' | 'claim' | 'abandon' | 'start' | 'leave' | 'unseat' | 'presence' | 'spectators' | 'decision' | 'pause' | 'resume' | 'flag' | 'clock' | 'abort' | 'player' | 'rating' | 'ruling',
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
 *   invited?: Person
 *   | null,
 *   rating_changes?: RatingChanges | null,
 *   claim_ms?: number | null,
 *   result?: Result | null,
 * }} UpdateMessage
 */

/**
 * @typedef {{
 *   type: 'closed',
 *   room: Code,
 *   reason: 'empty' | 'expired' | 'admin' | 'declined',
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
 *     account?: true,
 *   },
 *   account?: true,
 *   channel: 'players' | 'spectators' | 'arbiter',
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
 *   type: 'challenges',
 *   rooms: Listing[],
 * }} ChallengesMessage
 */

/**
 * @typedef {{
 *   type: 'spectators',
 *   players: Person[],
 *   total: Count,
 * }} SpectatorsMessage
 */

/**
 * @typedef {{
 *   type: 'account',
 *   name: Name,
 *   account: Account
 *   | null,
 *   chat: boolean,
 *   recovery_code?: string,
 * }} AccountMessage
 */

/**
 * @typedef {{
 *   type: 'signed_out',
 * }} SignedOutMessage
 */

/**
 * @typedef {{
 *   type: 'account_details',
 *   devices: Device[],
 *   engines: Person[],
 *   blocked: Person[],
 *   muted: Sanction
 *   | null,
 * }} AccountDetailsMessage
 */

/**
 * @typedef {{
 *   type: 'engine_token',
 *   name: Name,
 *   token: string,
 * }} EngineTokenMessage
 */

/**
 * @typedef {{
 *   type: 'classes',
 *   classes: ClassEntry[],
 * }} ClassesMessage
 */

/**
 * @typedef {{
 *   type: 'class',
 *   class: ClassInfo,
 *   pupils: Pupil[],
 *   rooms: Listing[],
 * }} ClassMessage
 */

/**
 * @typedef {{
 *   type: 'login_cards',
 *   cards: LoginCard[],
 * }} LoginCardsMessage
 */

/**
 * @typedef {{
 *   type: 'reports',
 *   reports: Report[],
 *   next: number | null,
 * }} ReportsMessage
 */

/**
 * @typedef {{
 *   type: 'sanctions',
 *   bans: SanctionEntry[],
 *   mutes: SanctionEntry[],
 * }} SanctionsMessage
 */

/**
 * @typedef {{
 *   type: 'log',
 *   entries: LogEntry[],
 *   next: number | null,
 * }} LogMessage
 */

/**
 * @typedef {{
 *   type: 'present',
 *   players: Presence[],
 *   total: Count,
 * }} PresentMessage
 */

/**
 * @typedef {{
 *   type: 'rooms',
 *   rooms: RoomEntry[],
 *   total: Count,
 *   damaged: string[],
 * }} RoomsMessage
 */

/**
 * @typedef {{
 *   type: 'accounts',
 *   accounts: AccountEntry[],
 *   next: string | null,
 * }} AccountsMessage
 */

/**
 * @typedef {{
 *   type: 'activity',
 *   entries: Happening[],
 * }} ActivityMessage
 */

/**
 * @typedef {{
 *   type: 'notice',
 *   text: string | null,
 * }} NoticeMessage
 */

/**
 * @typedef {{
 *   type: 'backup',
 *   path: string,
 *   bytes: Count,
 * }} BackupMessage
 */

/**
 * @typedef {{
 *   type: 'tournament',
 *   tournament: Tournament,
 * }} TournamentMessage
 */

/**
 * @typedef {{
 *   type: 'tournament_imported',
 *   tournament: string,
 *   warnings: string[],
 * }} TournamentImportedMessage
 */

/**
 * @typedef {{
 *   type: 'tournament_deleted',
 *   tournament: string,
 * }} TournamentDeletedMessage
 */

/**
 * @typedef {{
 *   type: 'round_preview',
 *   tournament: string,
 *   round: Count,
 *   games: PairedGame[],
 *   byes: Bye[],
 * }} RoundPreviewMessage
 */

/**
 * @typedef {{
 *   type: 'tournament_update',
 *   tournament: string,
 *   revision: Count,
 *   layout: Count,
 *   status: TournamentStatus,
 *   round: Count,
 *   next_round_ms: number | null,
 *   results: (Outcome
 *   | null)[],
 *   standings: Place[],
 * }} TournamentUpdateMessage
 */

/**
 * @typedef {{
 *   type: 'tournament_boards',
 *   tournament: string,
 *   round: Count,
 *   total: Count,
 *   games: WallBoard[],
 * }} TournamentBoardsMessage
 */

/**
 * @typedef {{
 *   type: 'paired',
 *   tournament: string,
 *   round: Count,
 *   room: Code,
 * }} PairedMessage
 */

/**
 * @typedef {{
 *   type: 'tournament_notice',
 *   tournament: string,
 *   name: string,
 *   text: string,
 * }} TournamentNoticeMessage
 */

/**
 * @typedef {{
 *   type: 'arbiter_called',
 *   tournament: string,
 *   name: string,
 *   entrant: string,
 *   room: string | null,
 * }} ArbiterCalledMessage
 */

/**
 * @typedef {{
 *   type: 'position',
 *   stone: 'black' | 'white',
 *   forbidden: Forbidden,
 *   pass?: true,
 *   result: Result | null,
 * }} PositionMessage
 */

/**
 * @typedef {{
 *   type: 'analysis',
 *   best: string,
 *   chance: number,
 *   win: Win
 *   | null,
 *   loss: Win
 *   | null,
 *   moves: Suggestion[],
 *   engine?: string,
 *   tag?: number,
 * }} AnalysisMessage
 */

/**
 * @typedef {{
 *   type: 'computer_move',
 *   at: string,
 * }} ComputerMoveMessage
 */

/**
 * @typedef {{
 *   type: 'review',
 *   game: string | null,
 *   ahead: Count,
 *   done: Count,
 *   total: Count,
 *   review: Review
 *   | null,
 * }} ReviewMessage
 */

/**
 * @typedef {{
 *   type: 'puzzle',
 *   position: Diagram,
 *   stone: 'black' | 'white',
 *   forbidden: Forbidden,
 *   by: Means
 *   | null,
 *   length: Count,
 *   puzzle?: string,
 *   rating?: Count,
 *   game?: string,
 *   was_solved?: boolean,
 *   mine?: PuzzleRating,
 * }} PuzzleMessage
 */

/**
 * @typedef {{
 *   type: 'puzzle_step',
 *   grade: 'right' | 'solved' | 'wrong' | 'unclear',
 *   reply: string
 *   | null,
 *   forbidden: Forbidden,
 *   mine?: PuzzleRating,
 * }} PuzzleStepMessage
 */

/**
 * @typedef {{
 *   type: 'puzzle_solution',
 *   line: Points,
 *   mine?: PuzzleRating,
 * }} PuzzleSolutionMessage
 */

/**
 * @typedef {{
 *   type: 'record',
 *   content: string,
 *   warnings: string[],
 * }} RecordMessage
 */

/**
 * @typedef {{
 *   type: 'record_file',
 *   sgf: string,
 * }} RecordFileMessage
 */

/**
 * @typedef {{
 *   type: 'study',
 *   study: string,
 *   name: string,
 *   owner: Person,
 *   class: number | null,
 *   revision: Count,
 *   changed_ms: number,
 *   content: string,
 *   tasks: Task[],
 *   results: TaskResult[],
 * }} StudyMessage
 */

/**
 * @typedef {{
 *   type: 'study_changed',
 *   study: string,
 *   name: string,
 *   owner: Person,
 *   class: number | null,
 *   revision: Count,
 *   changed_ms: number,
 *   tasks?: Task[],
 * }} StudyChangedMessage
 */

/**
 * @typedef {{
 *   type: 'study_deleted',
 *   study: string,
 * }} StudyDeletedMessage
 */

/**
 * @typedef {{
 *   type: 'studies',
 *   studies: ListedStudy[],
 * }} StudiesMessage
 */

/**
 * @typedef {{
 *   type: 'study_board',
 *   study: string,
 *   board: ShownBoard
 *   | null,
 * }} StudyBoardMessage
 */

/**
 * @typedef {{
 *   type: 'study_audience',
 *   study: string,
 *   watching: Count,
 * }} StudyAudienceMessage
 */

/**
 * @typedef {{
 *   type: 'homework',
 *   study: string,
 *   solvers: Solver[],
 * }} HomeworkMessage
 */

/**
 * @typedef {{
 *   type: 'homework_tried',
 *   study: string,
 *   solver: Person,
 *   result: TaskResult,
 * }} HomeworkTriedMessage
 */

/**
 * @typedef {{
 *   rule: Rule,
 *   size?: number,
 *   black?: TypedPoint[],
 *   white?: TypedPoint[],
 *   side?: 'black' | 'white',
 *   moves?: (TypedPoint
 *   | 'pass')[],
 * }} TypedDiagram
 */

/**
 * @typedef {{
 *   rule: Rule,
 *   size: number,
 *   black: Points,
 *   white: Points,
 *   side: 'black' | 'white',
 *   moves: Moves,
 * }} Diagram
 */

/** @typedef {Record<string, 'overline' | 'double_four' | 'double_three'>} Forbidden */

/** @typedef {'fours' | 'threats'} Means */

/**
 * @typedef {{
 *   by: Means,
 *   line: Points,
 * }} Win
 */

/**
 * @typedef {{
 *   chance: number,
 *   line: Points,
 * }} Suggestion
 */

/**
 * @typedef {{
 *   move: Count,
 *   lapse: 'inaccuracy' | 'mistake' | 'blunder' | 'missed_win' | 'allowed_win',
 *   better: string,
 *   missed?: Win,
 *   allowed?: Win,
 * }} Remark
 */

/**
 * @typedef {{
 *   chances: number[],
 *   remarks: Remark[],
 *   turning_point: number | null,
 * }} Review
 */

/**
 * @typedef {{
 *   rating: Count,
 *   provisional: boolean,
 *   puzzles: Count,
 *   change?: number,
 * }} PuzzleRating
 */

/**
 * @typedef {{
 *   at: TypedPoint,
 *   mark?: 'triangle' | 'square' | 'circle' | 'cross',
 *   label?: string,
 * }} Sign
 */

/**
 * @typedef {{
 *   parent?: Count,
 *   move?: string,
 *   comment?: string,
 *   signs?: Sign[],
 * }} ChapterNode
 */

/**
 * @typedef {{
 *   title?: string,
 *   start: Diagram,
 *   nodes: ChapterNode[],
 * }} Chapter
 */

/**
 * @typedef {{
 *   chapters: Chapter[],
 * }} Chapters
 */

/**
 * @typedef {{
 *   chapter: Count,
 *   position: Diagram,
 *   comment?: string,
 *   signs?: Sign[],
 * }} ShownBoard
 */

/**
 * @typedef {{
 *   task: Count,
 *   title?: string,
 *   position: Diagram,
 *   solution?: Win,
 *   answers?: Points,
 * }} Task
 */

/**
 * @typedef {{
 *   task: Count,
 *   solved: boolean,
 *   misses: Count,
 *   helped: boolean,
 * }} TaskResult
 */

/**
 * @typedef {{
 *   study: string,
 *   name: string,
 *   owner: Person,
 *   class: number | null,
 *   revision: Count,
 *   changed_ms: number,
 *   tasks: Count,
 *   solved: Count,
 * }} ListedStudy
 */

/**
 * @typedef {{
 *   study: string,
 *   name: string,
 *   owner: Person,
 *   class: number | null,
 *   revision: Count,
 *   changed_ms: number,
 *   content: string,
 *   tasks: Task[],
 *   results: TaskResult[],
 * }} OwnStudy
 */

/**
 * @typedef {{
 *   id: string,
 *   name: Name,
 *   kind: Kind,
 *   account?: true,
 *   results: TaskResult[],
 * }} Solver
 */

/**
 * @typedef {{
 *   id: string,
 *   name: string,
 *   system: System,
 *   rounds: Count,
 *   double: boolean,
 *   duration_ms: Count,
 *   online: boolean,
 *   settings: ShownSettings,
 *   tiebreaks: Tiebreak[],
 *   entry: 'open' | 'approval',
 *   class: number | null,
 *   check_in_from_ms: number | null,
 *   starts_ms: Count[],
 *   break_ms: number | null,
 *   no_show_ms: Count,
 *   status: TournamentStatus,
 *   revision: Count,
 *   layout: Count,
 *   round: Count,
 *   entrant_count: Count,
 *   acts: Count,
 *   created_ms: Count,
 *   started_ms: number | null,
 *   round_ended_ms: number | null,
 *   next_round_ms: number | null,
 *   paused: boolean,
 *   closed: boolean,
 *   stuck: string | null,
 *   notice: string | null,
 *   about?: string,
 * }} TournamentHeading
 */

/**
 * @typedef {TournamentHeading & {
 *   arbiter: Person,
 *   deputies: Person[],
 *   applicants: Person[],
 *   entrants: Entrant[],
 *   pairings: Pairing[],
 *   standings: Place[],
 *   log: Ruling[],
 * }} Tournament
 */

/**
 * @typedef {TournamentHeading & {
 *   rank?: Count,
 * }} ListedTournament
 */

/**
 * @typedef {{
 *   tournaments: ListedTournament[],
 *   next: string | null,
 * }} TournamentPage
 */

/**
 * @typedef {{
 *   log: Ruling[],
 * }} TournamentLog
 */

/**
 * @typedef {{
 *   number: Count,
 *   name: string,
 *   player: string | null,
 *   rating: number | null,
 *   withdrawn: boolean,
 *   account?: true,
 *   barred?: true,
 *   checked_in?: true,
 *   calling?: true,
 *   byes?: {
 *     round: Count,
 *     kind: ByeKind,
 *   }[],
 * }} Entrant
 */

/**
 * @typedef {{
 *   games: PairedGame[],
 *   byes: Bye[],
 * }} Pairing
 */

/**
 * @typedef {{
 *   board: Count,
 *   opener: Count,
 *   other: Count,
 *   room: string | null,
 *   result: Outcome
 *   | null,
 *   game?: string,
 *   decider?: true,
 *   ruled?: true,
 * }} PairedGame
 */

/**
 * @typedef {{
 *   entrant: Count,
 *   kind: ByeKind,
 * }} Bye
 */

/**
 * @typedef {{
 *   rank: Count,
 *   entrant: Count,
 *   points: number,
 *   tiebreaks: Record<string, number>,
 * }} Place
 */

/**
 * @typedef {{
 *   number: Count,
 *   time_ms: Count,
 *   by: string | null,
 *   act: TournamentAct,
 *   round?: Count,
 *   board?: Count,
 *   entrant?: Count,
 *   result?: Outcome,
 *   was?: Outcome,
 *   ms?: Count,
 *   text?: string,
 *   subject?: string,
 *   own_game?: true,
 * }} Ruling
 */

/**
 * @typedef {{
 *   board: Count,
 *   room: Code,
 *   online: boolean[],
 *   black: Seat,
 *   moves: Moves,
 *   paused: boolean,
 *   clock: Clock | null,
 *   result: Result | null,
 * }} WallBoard
 */

/**
 * @typedef {{
 *   id: string,
 *   name: string,
 *   round: Count,
 *   board: Count,
 *   no_show_ms: Count,
 * }} TournamentRoom
 */

/** @typedef {'swiss' | 'round_robin' | 'knockout' | 'arena'} System */

/** @typedef {'open' | 'running' | 'finished'} TournamentStatus */

/** @typedef {'1-0' | '0-1' | 'draw' | '+-' | '-+' | '--'} Outcome */

/** @typedef {'pairing' | 'full' | 'half' | 'zero'} ByeKind */

/** @typedef {'buchholz' | 'buchholz_cut1' | 'buchholz_median' | 'buchholz_cuts' | 'sonneborn_berger' | 'wins' | 'progressive' | 'mutual'} Tiebreak */

/** @typedef {'create' | 'import' | 'change' | 'add_deputy' | 'remove_deputy' | 'admit' | 'reject' | 'add_entrant' | 'edit_entrant' | 'withdraw' | 'return' | 'check_in' | 'check_out' | 'answer_call' | 'no_show' | 'pair' | 'arrange' | 'no_pairing' | 'unpair' | 'result' | 'replay' | 'pause' | 'resume' | 'add_time' | 'tell' | 'finish'} TournamentAct */

/**
 * @typedef {{
 *   id: string,
 *   name: Name,
 *   kind: Kind,
 *   account?: true,
 * }} Person
 */

/**
 * @typedef {{
 *   reason: string,
 *   until_ms: number | null,
 * }} Sanction
 */

/**
 * @typedef {{
 *   name: Name,
 *   role: Role,
 *   pending?: true,
 *   teaches?: true,
 *   class?: ClassInfo,
 * }} Account
 */

/**
 * @typedef {{
 *   id: string,
 *   label: string,
 *   made_ms: number | null,
 *   seen_ms: number | null,
 *   online: boolean,
 *   current: boolean,
 * }} Device
 */

/**
 * @typedef {{
 *   id: number,
 *   name: Name,
 *   teacher: string,
 *   kept_to_itself: boolean,
 *   chat: boolean,
 * }} ClassInfo
 */

/**
 * @typedef {{
 *   id: number,
 *   name: Name,
 *   teacher: string,
 *   kept_to_itself: boolean,
 *   chat: boolean,
 *   pupils: Count,
 * }} ClassEntry
 */

/**
 * @typedef {{
 *   id: string,
 *   name: Name,
 *   online: boolean,
 *   seen_ms: number | null,
 *   games: Count,
 *   muted: Sanction
 *   | null,
 * }} Pupil
 */

/**
 * @typedef {{
 *   id: string,
 *   name: Name,
 *   password: string,
 * }} LoginCard
 */

/**
 * @typedef {{
 *   id: number,
 *   time_ms: Count,
 *   reporter: Person,
 *   subject: Person,
 *   cause: ReportCause,
 *   text: string,
 *   room: string | null,
 *   game: string | null,
 *   lines: {
 *     by_subject: boolean,
 *     text: string,
 *   }[],
 *   closed: boolean,
 * }} Report
 */

/**
 * @typedef {{
 *   target: string,
 *   name: string | null,
 *   reason: string,
 *   until_ms: number | null,
 * }} SanctionEntry
 */

/**
 * @typedef {{
 *   time_ms: Count,
 *   by: string | null,
 *   by_name: string,
 *   act: Act,
 *   target: string,
 *   target_name: string,
 *   detail: string,
 *   reason: string,
 *   until_ms: number | null,
 * }} LogEntry
 */

/**
 * @typedef {{
 *   id: string,
 *   name: Name,
 *   kind: Kind,
 *   account?: true,
 *   address: string | null,
 *   room: string | null,
 * }} Presence
 */

/**
 * @typedef {ListingFields & {
 *   move_count: Count,
 * }} RoomEntry
 */

/**
 * @typedef {{
 *   id: string,
 *   name: Name,
 *   role: Role,
 *   pending?: true,
 *   teaches?: true,
 *   class?: ClassInfo,
 *   kind: Kind,
 *   made_ms: Count,
 *   online: boolean,
 *   muted: Sanction
 *   | null,
 *   banned: Sanction
 *   | null,
 * }} AccountEntry
 */

/**
 * @typedef {{
 *   time_ms: Count,
 *   kind: 'arrival' | 'registration' | 'refused_login' | 'game',
 *   names: string[],
 *   detail: string,
 * }} Happening
 */

/**
 * @typedef {{
 *   id: string,
 *   name: Name,
 *   kind: Kind,
 *   account?: true,
 *   role: Role,
 *   puzzles?: PuzzleRating,
 *   teaches: boolean,
 *   owner: string | null,
 *   since_ms: Count,
 *   online: boolean,
 *   room: string | null,
 *   ratings: Record<string, Rating>,
 *   history: Record<string, RatingPoint[]>,
 *   results: Record<string, {
 *     black: Tally,
 *     white: Tally,
 *   }>,
 *   score: Tally
 *   | null,
 *   blocked: boolean,
 * }} Profile
 */

/**
 * @typedef {{
 *   rating: number,
 *   deviation: number,
 *   games: Count,
 *   provisional: boolean,
 * }} Rating
 */

/**
 * @typedef {{
 *   time_ms: Count,
 *   rating: number,
 * }} RatingPoint
 */

/**
 * @typedef {{
 *   won: Count,
 *   drawn: Count,
 *   lost: Count,
 * }} Tally
 */

/**
 * @typedef {{
 *   players: FoundPlayer[],
 * }} FoundPlayers
 */

/**
 * @typedef {{
 *   id: string,
 *   name: Name,
 *   kind: Kind,
 *   account?: true,
 *   online: boolean,
 * }} FoundPlayer
 */

/**
 * @typedef {{
 *   players: Leader[],
 * }} Leaderboard
 */

/**
 * @typedef {{
 *   id: string,
 *   name: Name,
 *   kind: Kind,
 *   account?: true,
 *   online: boolean,
 *   rating: number,
 *   deviation: number,
 *   games: Count,
 *   provisional: boolean,
 * }} Leader
 */

/**
 * @typedef {{
 *   account: Account,
 *   profile: Profile,
 *   devices: Device[],
 *   engines: Person[],
 *   blocked: Person[],
 *   muted: Sanction
 *   | null,
 *   studies: OwnStudy[],
 *   puzzles: {
 *     puzzle: string,
 *     was_solved: boolean,
 *   }[],
 *   homework: {
 *     study: string,
 *     results: TaskResult[],
 *   }[],
 *   reports: Report[],
 *   log: LogEntry[],
 * }} PersonalData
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
 *   account?: true,
 *   rating?: number,
 *   rating_change?: number,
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
 *   rated?: boolean,
 *   spectator_delay_ms?: number,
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
 *   rated: {} | null,
 *   spectator_delay_ms: {} | null,
 * })} ShownSettings
 */

/**
 * @typedef {({
 *   id: string,
 *   name: Name,
 *   kind: Kind,
 *   level?: Level,
 *   account?: true,
 *   rating?: number,
 *   provisional?: boolean,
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
 *   reason: 'five' | 'forbidden' | 'board_full' | 'passes' | 'resign' | 'agreement' | 'time' | 'abandoned' | 'aborted' | 'arbiter',
 *   line?: Points,
 *   cause?: 'overline' | 'double_four' | 'double_three' | 'turn_cap' | 'no_show' | 'annulled',
 * }} Result
 */

/** @typedef {'undo' | 'draw' | 'rematch' | 'pause' | 'answer' | 'withdraw' | 'resign' | 'abort' | 'resume' | 'claim' | 'unseat' | 'sit'} Permission */

/** @typedef {Permission[][]} May */

/** @typedef {number[]} Score */

/** @typedef {number[]} RatingChanges */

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

/** @typedef {'member' | 'moderator' | 'admin'} Role */

/** @typedef {'chat' | 'name' | 'cheating' | 'other'} ReportCause */

/** @typedef {'mute' | 'unmute' | 'rename' | 'ban' | 'unban' | 'close_report' | 'close_room' | 'delete_game' | 'delete_tournament' | 'delete_study' | 'approve' | 'set_role' | 'create_account' | 'reset_password' | 'remove_account' | 'create_class' | 'set_class' | 'delete_class' | 'add_pupil' | 'release_pupil' | 'announce' | 'backup'} Act */

/** @typedef {'undo' | 'draw' | 'rematch' | 'pause'} OfferKind */

export {};
