// What analysis/summary.h writes, as far as the pages read it. Rates are fractions.

type Interval = [number, number];
/** Games won by the first side, won by the second, and drawn. */
type Outcomes = [number, number, number];

interface Manifest {
  engine_version: string;
  seed: string;
  games_asked: number;
  precision: number;
  shard: [number, number] | null;
  partial: boolean;
}

interface Scored {
  games: number;
  score: number | null;
  score_interval: Interval | null;
}

interface Result extends Scored {
  draws: number;
  aborted: number;
  verdict: string;
  error?: string;
  unplayed?: boolean;
}

interface SideResult {
  wins: number;
  win_rate: number;
  interval: Interval;
  agent: string;
}

interface Brief extends Result {
  variant: number;
  name: string;
  set: Record<string, unknown>;
  title: string;
  rules: string;
  seed: string;
  mean_turns: number;
  sides: Record<string, SideResult>;
  balance: { side: string; band: Interval; max_draws: number };
  too_many_draws: boolean;
  interval_method: string;
  partial: boolean;
}

interface UnitResult {
  name: string;
  side: string;
  type: string;
  points: number;
  present: number;
  survival: number | null;
  exited: number | null;
  activations: number | null;
  kills: number | null;
  inflicted: number | null;
  suffered: number | null;
}

interface Happening extends Scored {
  name: string;
  outcomes: Outcomes;
  help?: string;
  mean?: number;
  mean_turn?: number | null;
  without: Scored;
}

interface Summary extends Brief {
  description: string | null;
  notice: string | null;
  signature: string;
  command?: string;
  warnings: string[];
  faults: { game: number; cause: string }[];
  usage: Record<string, number>;
  unused_clauses: string[];
  idle_units: string[];
  clauses: { total: number; assumed: number; assumed_share: number };
  end_reasons: { name: string; games: number; outcomes: Outcomes }[];
  turns: { turn: number; ended: Outcomes; standing: Outcomes }[];
  control: { zone: string; turns: Outcomes[] }[];
  units: UnitResult[];
  events: Happening[];
  measures: Happening[];
  comebacks: number;
}

interface Heat {
  cell: number;
  columns: number;
  rows: number;
  losses: number[][];
  presence: number[][];
}

interface Parameter {
  name: string;
  value: unknown;
  default: unknown;
  basis: string;
  clause: string | null;
  help: string;
}

interface Details {
  clauses: { id: string; basis: string; text: string; in_play: boolean }[];
  parameters: Parameter[];
  scenario: string;
  scene: Scenario | null;
  heat: Heat | null;
  showcases: { side: string; game: number; log: string }[] | null;
}

interface Report {
  manifest: Manifest;
  summary: Summary;
  details: Details;
}
