WITH RECURSIVE employee AS (
  SELECT person_id AS id FROM job WHERE company = :company AND person_id <> :person2Id
),
-- Keeps each person's lowest cost, and goes no further than the nearest employee so far.
-- "reached" is who became cheaper in the last step, and "recurring.reached" is everyone so far.
reached (id, cost) USING KEY (id) AS (
  SELECT :person2Id::BIGINT, 0
  UNION ALL
  SELECT step.id, step.cost
  FROM (
    SELECT edge.friend_id AS id, min(ring.cost + edge.weight) AS cost
    FROM reached ring JOIN classmate_edge edge ON edge.person_id = ring.id
    WHERE ring.cost < (SELECT coalesce(min(cost), 2147483647) FROM recurring.reached SEMI JOIN employee USING (id))
    GROUP BY edge.friend_id
  ) step
  ANTI JOIN recurring.reached seen ON seen.id = step.id AND seen.cost <= step.cost
)
SELECT id, cost
FROM reached SEMI JOIN employee USING (id)
QUALIFY cost = min(cost) OVER ()
ORDER BY id
LIMIT 20
