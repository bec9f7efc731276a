// What the studies print with --json, as far as the pages read it.

interface Study {
  title: string;
  rules: string;
  side: string;
  sides: string[];
  band: Interval;
  seed: string;
  games_played: number;
  games_aborted: number;
  conclusion: string;
  assumed_share: number;
  repeat: string;
  agents: Record<string, string>;
}

interface StudyPage<T> {
  manifest?: Manifest;
  summary: Study & T;
}

interface Variant extends Result {
  variant?: number;
  name?: string;
  set: Record<string, unknown>;
  text?: string;
  steps?: number;
}

interface Level {
  label: string;
  value: number | null;
  variants: number;
  score: number | null;
  score_interval: Interval | null;
}

interface Sweep {
  design: string;
  variants: Variant[];
  illegal: number;
  factors: {
    path: string;
    effect: number | null;
    effect_interval: Interval | null;
    resolved: boolean;
    share: number | null;
    levels: Level[];
  }[];
  heat_map: null | {
    x: string;
    y: string;
    x_labels: string[];
    y_labels: string[];
    scores: (number | null)[][];
  };
}

interface Difference {
  difference: number | null;
  interval: Interval | null;
  resolved: boolean;
}

interface Comparison extends Difference {
  a: Variant;
  b: Variant;
  games: number;
  changed: number;
  variance_ratio: number | null;
}

interface Balancing {
  target: string;
  base: Result;
  levers: { path: string; from: unknown; values: unknown[] }[];
  best: Variant | null;
  nearest: Variant | null;
  exhaustive: boolean;
  tried: Variant[];
  ladder: { side: string; rungs: Variant[] }[];
}

interface PricedUnit {
  side: string;
  unit: string;
  type: string;
  count: number;
  points: number;
  change: string;
  value: number | null;
  interval: Interval | null;
  fair_value: number | null;
  flag: string;
  games: number;
  error?: string;
}

interface Pricing {
  base: Result;
  moot: boolean;
  units: PricedUnit[];
}

interface Share {
  rate: number;
  interval: Interval;
}

interface Exploit extends Result {
  side: string;
  text: string;
  summary: string;
  plan: string;
  gain: number;
  gain_interval: Interval;
  resolved: boolean;
  replay: null | { variant: number; game: number };
}

interface Assumption extends Result, Difference {
  parameter: string;
  confirmed: boolean;
  clause: string;
  help: string;
  from: unknown;
  to: unknown;
}

type Part<T> = (T & { summary?: string }) | null;

interface Audit extends Result {
  holds: boolean | null;
  depends_on: string[];
  unresolved: string[];
  matrix: Part<{ rows: string[]; columns: string[]; cells: Result[][]; range: Interval }>;
  equilibrium: Part<{
    value: number;
    interval: Interval;
    games: number;
    mix: Record<string, Record<string, number>>;
  }>;
  exploits: Exploit[] | null;
  skill: Part<{
    levels: (Result & { agent: string })[];
    edges: (Scored & { error?: string; stronger: string; weaker: string })[];
  }>;
  assumptions: Assumption[] | null;
  assumptions_summary?: string;
  assumptions_untested?: string[];
  drama: Part<{
    games: number;
    comebacks: Share;
    blowouts: Share;
    settled_turn: number;
    settled_by_turn: number[];
  }>;
  playtests: Part<Scored & { wins: number; losses: number; draws: number; agree: boolean }>;
}
