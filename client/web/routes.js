// The page's screens. server/net/http/page.cpp lists their paths too, to answer them with the page.

import { OnDemand } from './frame/on_demand.js';
import { t } from './words/language.js';

/** @import { Choice } from './frame/stage.js' */
/** @import { Visit } from './frame/visit.js' */
/** @import { Account } from './link/account.js' */
/** @import { Route } from './link/address.js' */

/** @typedef {(visit: Visit) => (route: Route) => Choice} Open What a screen's module exports as `open`. */

/**
 * An entry of the navigation bar.
 * @typedef {object} Tab
 * @property {() => string} label
 * @property {string} icon A path in a square of 24.
 * @property {(account: Account) => boolean} [isFor] By default it is for everyone.
 */

/**
 * @typedef {object} Screen
 * @property {string} path Below the root.
 * @property {'code' | 'game' | 'player' | 'classId' | 'section' | 'tournament' | 'studyId' | 'puzzle' | 'lesson'}
 *   [parameter] The field of a Route that follows the path.
 * @property {OnDemand<{ open: Open }>} module
 * @property {Tab} [tab] A screen that has one needs no parameter.
 * @property {(route: Route) => string} [under] For a screen without a tab: the screen whose tab is lit.
 * @property {boolean} [isAside] A room is still followed behind it.
 * @property {boolean} [needsNoPlayer]
 */

const BOARD = 'M8 3v9.5M8 19.5V21M16 3v1.5M16 11.5V21M3 8h9.5M19.5 8H21M3 16h1.5M11.5 16H21';
const STONES = 'M4.5 16a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M12.5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0';
const EYE = 'M2 12s3.6-7 10-7s10 7 10 7s-3.6 7-10 7s-10-7-10-7M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0';
const PEOPLE =
  'M9 11a3.5 3.5 0 1 0 0-7a3.5 3.5 0 0 0 0 7M2 20c0-3.5 3-6 7-6s7 2.5 7 6' +
  'M16 4.3a3.5 3.5 0 0 1 0 6.4M18.5 14.7c2.1 1 3.5 2.9 3.5 5.3';
const CUP = 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 3 2 5 4.5 5M17 6h4c0 3-2 5-4.5 5M12 14v6M8 20h8';
const BOOK = 'M12 6C9 4 6 4 3 5v13c3-1 6-1 9 1c3-2 6-2 9-1V5c-3-1-6-1-9 1v13';
const CAP = 'M2 9l10-5l10 5l-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6';
const SHIELD = 'M12 3l8 3v6c0 4.5-3.3 7.7-8 9c-4.7-1.3-8-4.5-8-9V6z';
const ROOM_STYLES = ['room/room.css', 'room/layout.css', 'invite/invite.css'];
const DESK_STYLES = [
  ...ROOM_STYLES,
  'manage/manage.css',
  ...['bench', 'review/review', 'desk/desk', 'shared/shared'].map((name) => `study/${name}.css`),
];
const EVENT_STYLES = ['manage/manage.css', 'tournaments/tournaments.css'];
/** @type {import('./words/language.js').Bundle[]} */
export const EVENT_TEXTS = ['more', 'staff', 'tournaments'];
/** @type {import('./words/language.js').Bundle[]} */
export const STUDY_TEXTS = ['more', 'staff', 'study'];

/** @param {string} path @param {() => Promise<{ open: Open }>} importModule @returns {Screen} */
const training = (path, importModule) => ({
  path,
  module: new OnDemand(importModule, [...ROOM_STYLES, 'training/training.css'], [...STUDY_TEXTS, 'training']),
  under: () => 'study',
});
const PUZZLES = training('puzzles', () => import('./training/puzzles/screen.js'));
const COURSE = { ...training('learn', () => import('./training/learn/screen.js')), needsNoPlayer: true };

/** @type {Record<string, Screen>} In the order of the navigation bar. */
export const SCREENS = {
  play: {
    path: '',
    module: new OnDemand(() => import('./home/screen.js'), ['home/home.css', 'watch/live.css'], []),
    tab: { label: () => t('Play|section'), icon: BOARD + STONES },
  },
  watch: {
    path: 'watch',
    module: new OnDemand(() => import('./watch/screen.js'), ['watch/watch.css', 'watch/live.css']),
    tab: { label: () => t('Watch'), icon: EYE },
  },
  study: {
    path: 'study',
    module: new OnDemand(() => import('./study/hub.js'), ['manage/manage.css', 'study/hub.css'], STUDY_TEXTS),
    tab: { label: () => t('Study|section'), icon: BOOK },
  },
  tournaments: {
    path: 'tournaments',
    module: new OnDemand(() => import('./tournaments/list/screen.js'), EVENT_STYLES, EVENT_TEXTS),
    tab: { label: () => t('Tournaments'), icon: CUP },
  },
  players: {
    path: 'players',
    module: new OnDemand(() => import('./people/screen.js'), ['people/people.css', 'people/leaderboard.css']),
    tab: { label: () => t('Players'), icon: PEOPLE },
  },
  classes: {
    path: 'classes',
    parameter: 'classId',
    module: new OnDemand(
      () => import('./classes/screen.js'),
      [
        'account/entrance.css',
        'watch/watch.css',
        'invite/invite.css',
        'manage/manage.css',
        'classes/classes.css',
        'classes/cards.css',
      ],
      ['more', 'staff'],
    ),
    tab: { label: () => t('Classes'), icon: CAP, isFor: (account) => account.teaches },
  },
  admin: {
    path: 'admin',
    parameter: 'section',
    module: new OnDemand(
      () => import('./admin/screen.js'),
      ['account/entrance.css', 'manage/manage.css', 'admin/admin.css'],
      ['more', 'staff'],
    ),
    tab: { label: () => t('Admin|section'), icon: SHIELD, isFor: (account) => account.isStaff },
  },
  puzzles: PUZZLES,
  puzzle: { ...PUZZLES, parameter: 'puzzle' },
  learn: COURSE,
  lesson: { ...COURSE, parameter: 'lesson' },
  account: {
    path: 'account',
    module: new OnDemand(
      () => import('./account/screen.js'),
      ['account/entrance.css', 'people/people.css', 'account/account.css'],
    ),
    isAside: true,
  },
  profile: {
    path: 'u',
    parameter: 'player',
    module: new OnDemand(
      () => import('./profile/screen.js'),
      ['watch/watch.css', 'people/people.css', 'profile/profile.css'],
    ),
    under: () => 'players',
    isAside: true,
  },
  tournament: {
    path: 't',
    parameter: 'tournament',
    module: new OnDemand(
      () => import('./tournaments/screen.js'),
      [
        ...EVENT_STYLES,
        'invite/invite.css',
        'tournaments/tables/tables.css',
        'tournaments/tables/pictures.css',
        'tournaments/displays.css',
      ],
      EVENT_TEXTS,
    ),
    under: () => 'tournaments',
    isAside: true,
  },
  board: {
    path: 'board',
    module: new OnDemand(() => import('./study/desk/screen.js'), DESK_STYLES, STUDY_TEXTS),
    under: () => 'study',
    isAside: true,
  },
  sharedStudy: {
    path: 's',
    parameter: 'studyId',
    module: new OnDemand(() => import('./study/shared/screen.js'), DESK_STYLES, STUDY_TEXTS),
    under: () => 'study',
    isAside: true,
  },
  room: {
    path: 'r',
    parameter: 'code',
    module: new OnDemand(() => import('./room/screen.js'), ROOM_STYLES),
    under: (route) => (route.watch ? 'watch' : 'play'),
  },
  replay: {
    path: 'g',
    parameter: 'game',
    module: new OnDemand(() => import('./replay/screen.js'), [...ROOM_STYLES, 'replay/replay.css']),
    under: (route) => (route.review ? 'study' : 'watch'),
    isAside: true,
    needsNoPlayer: true,
  },
};
