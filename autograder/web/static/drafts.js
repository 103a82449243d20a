// A draft is what the marker has entered on one answer. Its score follows the same rule as the site's.

export function draftFrom(card, rubric, alone) {
  const points = card.mark?.points ?? null;
  const items = card.mark?.items ? itemsOf(card.mark, rubric).map((item) => item.key) : null;
  return { items, points, comment: card.comment, alone, isScored: false, isChanged: false };
}

export function itemsOf(draft, rubric) {
  return rubric.filter((item) => draft.items?.includes(item.key));
}

export function pointsByItem(rubric) {
  return Object.fromEntries(rubric.map((item) => [item.key, item.points]));
}

export function sumOf(items) {
  return items.reduce((sum, item) => sum + item.points, 0);
}

// null while the draft gives no score.
export function scoreOf(draft, rubric, worth) {
  if (draft.items === null) return draft.points;
  return Math.max(0, Math.min(worth, (draft.points ?? 0) + sumOf(itemsOf(draft, rubric))));
}

export function toggled(draft, { key, points }) {
  const others = (draft.items ?? []).filter((one) => one !== key);
  const items = draft.items?.includes(key) ? others : [...others, key];
  // A deduction comes off a typed score, but an item that gives points takes its place.
  const startsAfresh = draft.items === null && points >= 0;
  // Turning the last item off is not the same as saying that the answer earns nothing.
  return { items: items.length ? items : null, points: startsAfresh ? null : draft.points || null };
}

export function withScore(draft, rubric, score) {
  const items = itemsOf(draft, rubric);
  if (!items.length || score === null) return { items: items.length ? draft.items : null, points: score };
  return { items: draft.items, points: Math.round((score - sumOf(items)) * 1e6) / 1e6 || null };
}

// Where the items that give points are alternatives, we cannot tell which of them applies.
export function fullMarks(rubric, worth) {
  const gains = rubric.filter((item) => item.points > 0);
  if (gains.length && Math.abs(sumOf(gains) - worth) < 1e-6) return { items: gains.map((item) => item.key), points: null };
  return { items: null, points: worth };
}
