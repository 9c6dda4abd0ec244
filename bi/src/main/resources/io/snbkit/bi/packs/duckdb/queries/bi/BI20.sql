WITH RECURSIVE employee AS MATERIALIZED (
  SELECT person_id AS id FROM job WHERE company = :company AND person_id <> :person2Id
),
-- Keeps each person's lowest cost, and goes no further than the nearest employee so far.
-- "reached" is who became cheaper in the last step, and "recurring.reached" is everyone so far.
reached (id, cost) USING KEY (id) AS (
  SELECT :person2Id::BIGINT, 0
  UNION ALL (
    WITH ring AS MATERIALIZED (
      FROM reached
      WHERE cost < (SELECT coalesce(min(cost), 2147483647) FROM recurring.reached SEMI JOIN employee USING (id))
    )
    SELECT edge.friend_id, min(ring.cost + edge.weight)
    FROM ring
    JOIN classmate_edge edge ON edge.person_id = ring.id
    ANTI JOIN recurring.reached seen ON seen.id = edge.friend_id AND seen.cost <= ring.cost + edge.weight
    GROUP BY edge.friend_id
  )
)
SELECT id, cost
FROM reached SEMI JOIN employee USING (id)
QUALIFY cost = min(cost) OVER ()
ORDER BY id
LIMIT 20
