/** @jsxRuntime automatic @jsxImportSource preact */
/** The board of a handout. It runs in the browser, on the same rules and reference as the judge. */
import { render, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Explainer } from '../../../checker/game/explainer.js';
import type { Board, Game } from '../../../problem/game.js';
import { readCase } from '../../../problem/input.js';
import { isOver } from '../../../problem/rules.js';
import { capitalise } from '../../../problem/text.js';
import { opponentMove } from '../../../solutions/opponent.js';

type Parts<Position, Move> = Pick<Game<Position, Move>, 'problem' | 'solutions'>;

interface State<Position> {
  readonly position: Position;
  readonly status: string;
  /** The first cell of a move that spans several. */
  readonly anchor?: { readonly row: number; readonly cell: number };
  readonly slip?: string;
}

const ARROWS: Readonly<Record<string, [rows: number, cells: number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

function moveFocus(event: KeyboardEvent, row: number, cell: number): void {
  const step = ARROWS[event.key];
  if (!step) return;
  event.preventDefault();
  document.getElementById(`cell-${row + step[0]}-${cell + step[1]}`)?.focus();
}

function afterMove<Position, Move>(game: Parts<Position, Move>, state: State<Position>, move: Move): State<Position> {
  const { rules } = game.problem;
  const explainer = new Explainer(game);
  const illegal = rules.whyIllegal(state.position, move);
  if (illegal !== undefined) return { ...state, anchor: undefined, status: `That is not legal: ${illegal}.` };
  const isSlip = explainer.outcome(state.position) === 'win' && explainer.worth(state.position, move) === 'loss';
  const slip =
    state.slip ??
    (isSlip
      ? ` The win was lost when you played ${explainer.whyNotBest(state.position, move).replace(' is not winning', '')}.`
      : undefined);
  const played = rules.play(state.position, move);
  if (isOver(rules, played)) return { position: played, status: 'You win!' };
  const reply = opponentMove(rules, game.solutions.reference, played, (count) => Math.floor(Math.random() * count));
  const position = rules.play(played, reply);
  const ending = isOver(rules, position) ? `The opponent wins.${slip ?? ''}` : 'Your move.';
  return { position, slip, status: `The opponent played ${explainer.name(played, reply)}. ${ending}` };
}

function Play<Position, Move>({
  game,
  board,
}: {
  game: Parts<Position, Move>;
  board: Board<Position, Move>;
}): JSX.Element {
  const fresh = (index: number): State<Position> => ({
    position: readCase(game.problem, board.starts[index]!),
    status: 'Your move. You can win.',
  });
  const [start, setStart] = useState(0);
  const [state, setState] = useState(() => fresh(0));
  const [showsValues, setShowsValues] = useState(false);
  const { position, anchor } = state;
  const hasEnded = isOver(game.problem.rules, position);
  const runs = showsValues && !hasEnded ? board.runs(position) : [];

  const choose = (row: number, cell: number): void => {
    if (hasEnded) return;
    if (!board.spansCells) setState(afterMove(game, state, board.move(row, cell, cell)));
    else if (anchor?.row === row)
      setState(afterMove(game, state, board.move(row, Math.min(anchor.cell, cell), Math.max(anchor.cell, cell))));
    else
      setState({
        ...state,
        anchor: { row, cell },
        status: 'Now choose the other end of your move, or the same one again.',
      });
  };
  const restart = (index: number): void => {
    setStart(index);
    setState(fresh(index));
  };

  return (
    <>
      <p class="controls">
        <select
          aria-label="Starting position"
          value={start}
          onChange={(event) => restart(Number(event.currentTarget.value))}
        >
          {board.starts.map((_, index) => (
            <option value={index}>Game {index + 1}</option>
          ))}
        </select>
        <button onClick={() => restart(start)}>Start again</button>
        <label>
          <input type="checkbox" role="switch" checked={showsValues} onChange={() => setShowsValues(!showsValues)} />{' '}
          Show runs and Grundy values
        </label>
      </p>
      {board.rows(position).map((symbols, index) => (
        <div class="row">
          {[...symbols].map((symbol, place) => {
            const [row, cell] = [index + 1, place + 1];
            const run = runs.find((one) => one.row === row && cell >= one.first && cell < one.first + one.length);
            return (
              <div class={run ? 'place run' : 'place'}>
                <small>{cell}</small>
                <button
                  id={`cell-${row}-${cell}`}
                  aria-label={`row ${row}, cell ${cell}: ${symbol === '.' ? 'empty' : symbol}`}
                  aria-pressed={anchor?.row === row && anchor.cell === cell}
                  onClick={() => choose(row, cell)}
                  onKeyDown={(event) => moveFocus(event, row, cell)}
                >
                  {symbol === '.' ? '' : symbol}
                </button>
                <b>{run?.first === cell && run.value}</b>
              </div>
            );
          })}
        </div>
      ))}
      <p role="status">{state.status}</p>
      {showsValues && !hasEnded && <p class="working">{capitalise(new Explainer(game).whyOutcome(position))}.</p>}
    </>
  );
}

export function mountBoard<Position, Move>(game: Parts<Position, Move>): void {
  render(<Play game={game} board={game.solutions.board!} />, document.getElementById('board')!);
}
