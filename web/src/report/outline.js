/**
 * A report as `src/report/lab/outline` writes it. Every sentence and figure comes worded, and the
 * numbers are only for placing marks.
 */

/**
 * @typedef {object} Chapter
 * @property {string} title
 * @property {string} subject
 * @property {string} answer
 * @property {string[]} caveats
 * @property {Panel[]} panels
 * @property {number | null} replay the number of the scenario whose typical fight goes here
 */

/** @typedef {{title: string, help: string | null, is_narrow: boolean, blocks: Block[]}} Panel */
/** @typedef {{kind: string, of: any}} Block */
/** @typedef {{text: string, side: number | null}} Label */
/** @typedef {{ticks: {value: number, text: string}[]}} Axis */

/**
 * @typedef {object} Table
 * @property {{title: string, is_numeric: boolean}[]} columns the first is that of the labels
 * @property {{label: Label, cells: {text: string, range: string | null}[]}[]} rows
 */
