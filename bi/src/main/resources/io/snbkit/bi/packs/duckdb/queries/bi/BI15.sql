WITH RECURSIVE pair AS (
  SELECT least(creator_id, parent_creator_id) AS low, greatest(creator_id, parent_creator_id) AS high,
    sum(if(parent_id = root_id, 1.0, 0.5)) AS score
  FROM message
  WHERE parent_id IS NOT NULL AND forum_date BETWEEN :startDate AND :endDate
  GROUP BY low, high
),
edge AS MATERIALIZED (
  SELECT person_id, friend_id, 1 / (coalesce(score, 0)::DOUBLE + 1) AS weight
  FROM knows LEFT JOIN pair ON low = least(person_id, friend_id) AND high = greatest(person_id, friend_id)
),
-- Searches from both ends at once, and keeps each person's lowest cost from either end.
-- "reached" is who became cheaper in the last step, and "recurring.reached" is everyone so far.
reached (side, id, cost) USING KEY (side, id) AS (
  SELECT side, id, 0::DOUBLE
  FROM (VALUES (1, :person1Id::BIGINT), (2, :person2Id::BIGINT)) start (side, id) SEMI JOIN person USING (id)
  UNION ALL
  SELECT step.side, step.id, step.cost
  FROM (
    SELECT ring.side, edge.friend_id AS id, min(ring.cost + edge.weight) AS cost
    FROM reached ring JOIN edge ON edge.person_id = ring.id
    -- Neither side needs to go past the middle of the best path so far. Until there is one, both must be able to go on.
    WHERE 2 * ring.cost <= coalesce(
      (SELECT min(total) FROM (SELECT sum(cost) AS total FROM recurring.reached GROUP BY id HAVING count(*) = 2)),
      (SELECT if(min(side) < max(side), 'infinity'::DOUBLE, -1) FROM reached))
    GROUP BY ring.side, edge.friend_id
  ) step
  ANTI JOIN recurring.reached seen ON seen.side = step.side AND seen.id = step.id AND seen.cost <= step.cost
)
SELECT coalesce(min(total), -1) FROM (SELECT sum(cost) AS total FROM reached GROUP BY id HAVING count(*) = 2)
