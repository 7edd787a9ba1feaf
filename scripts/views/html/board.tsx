/** @jsxRuntime automatic @jsxImportSource preact */
/** The board of a handout. It runs in the browser, on the same rules and reference as the judge. */
import { render, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BoardPlay, cancelled, statusOf, type Parts, type BoardPlace, type State } from './board-play.js';

const ARROWS: Readonly<Record<string, [rows: number, cells: number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

function moveFocus(event: KeyboardEvent, { row, cell }: BoardPlace): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  document.getElementById(`cell-${row + step[0]}-${cell + step[1]}`)?.focus();
}

/** Scrolls only sideways, so that the page stays where it is under the reader's finger. */
function revealReply(rows: HTMLElement): void {
  const reply = rows.querySelector('.replied')?.getBoundingClientRect();
  const frame = rows.getBoundingClientRect();
  if (reply && (reply.left < frame.left || reply.right > frame.right))
    rows.scrollLeft += reply.left - frame.left - frame.width / 2;
}

interface RowsProps<Position, Move> {
  readonly play: BoardPlay<Position, Move>;
  readonly state: State<Position>;
  readonly showsRuns: boolean;
  readonly onChoose: (place: BoardPlace) => void;
}

function Rows<Position, Move>({ play, state, showsRuns, onChoose }: RowsProps<Position, Move>): JSX.Element {
  const { position, anchor, beforeReply } = state;
  const rows = play.board.rows(position).map((symbols) => [...symbols]);
  const runs = showsRuns ? play.board.runs(position) : [];
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => revealReply(frame.current!), [position]);

  const cellAt = (place: BoardPlace, symbol: string): JSX.Element => {
    const { row, cell } = place;
    const run = runs.find((one) => one.row === row && cell >= one.first && cell < one.first + one.length);
    const before = beforeReply ? [...(beforeReply[row - 1] ?? '')][cell - 1] : symbol;
    const isReply = before !== symbol;
    const isEmpty = symbol === '.';
    return (
      <div class={['place', run && 'run', isReply && 'replied'].filter(Boolean).join(' ')}>
        <small>{cell}</small>
        <button
          id={`cell-${row}-${cell}`}
          aria-label={`row ${row}, cell ${cell}: ${isEmpty ? 'empty' : symbol}${isReply ? ", the opponent's last move" : ''}`}
          aria-pressed={anchor?.row === row && anchor.cell === cell}
          // A `disabled` button would lose the focus, and stop the arrow keys.
          aria-disabled={!play.canChoose(position, place)}
          data-taken={isReply && isEmpty ? before : undefined}
          // The second click of a double click may finish a move, but never starts one.
          onClick={(event) => (event.detail < 2 || anchor) && onChoose(place)}
          onKeyDown={(event) => moveFocus(event, place)}
        >
          {isEmpty ? '' : symbol}
        </button>
        {showsRuns && <b>{run?.first === cell && run.value}</b>}
      </div>
    );
  };

  const longest = Math.max(...rows.map((symbols) => symbols.length));
  return (
    <div class="scrolls" ref={frame} style={{ '--cells': String(longest) }}>
      {rows.map((symbols, index) => (
        <div class={rows.length > 1 ? 'row numbered' : 'row'}>
          {rows.length > 1 && <span>Row {index + 1}</span>}
          {symbols.map((symbol, place) => cellAt({ row: index + 1, cell: place + 1 }, symbol))}
        </div>
      ))}
    </div>
  );
}

function Play<Position, Move>({ play }: { play: BoardPlay<Position, Move> }): JSX.Element {
  const [state, setState] = useState(() => play.begin(0));
  const [wantsValues, setWantsValues] = useState(false);
  // Each game gets new rows, which are not scrolled.
  const [gamesBegun, setGamesBegun] = useState(0);
  const begin = (start: number): void => {
    setState(play.begin(start));
    setGamesBegun(gamesBegun + 1);
  };
  const hasEnded = play.hasEnded(state.position);
  const showsValues = wantsValues && !hasEnded;
  // During the game the prompt sticks to the screen's edge, since scrolling would move the cells under the reader's finger.
  const prompt = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hasEnded) prompt.current!.scrollIntoView({ block: 'nearest' });
  }, [hasEnded]);
  // On the document, since Safari does not focus a button that is clicked.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') setState(cancelled);
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);

  // With autocomplete on, Back would give the controls their old values, beside a new game.
  return (
    <>
      <p>
        {play.board.spansCells
          ? 'A move takes two clicks: one on each end of what you take. To take just one, click it twice.'
          : 'Click a cell to move.'}{' '}
        The arrow keys and Enter work too. The opponent's last move has a red frame.
      </p>
      <p class="controls">
        <select
          aria-label="Starting position"
          autocomplete="off"
          value={state.start}
          onChange={(event) => begin(Number(event.currentTarget.value))}
        >
          {play.board.starts.map((_, index) => (
            <option value={index}>Game {index + 1}</option>
          ))}
        </select>
        <button onClick={() => begin(state.start)}>Start again</button>
        <label>
          <input
            type="checkbox"
            role="switch"
            autocomplete="off"
            checked={wantsValues}
            onChange={(event) => setWantsValues(event.currentTarget.checked)}
          />{' '}
          Show runs and Grundy values
        </label>
      </p>
      <Rows
        key={gamesBegun}
        play={play}
        state={state}
        showsRuns={showsValues}
        onChoose={(place) => setState(play.choose(state, place))}
      />
      <div class={hasEnded ? 'prompt ended' : 'prompt controls'} ref={prompt}>
        <p role="status">{statusOf(state)}</p>
        {state.anchor && <button onClick={() => setState(cancelled)}>Cancel</button>}
      </div>
      {showsValues && <p class="working">{play.working(state.position)}</p>}
    </>
  );
}

export function mountBoard<Position, Move>(game: Parts<Position, Move>): void {
  render(<Play play={new BoardPlay(game, game.solutions.board!)} />, document.getElementById('board')!);
}
