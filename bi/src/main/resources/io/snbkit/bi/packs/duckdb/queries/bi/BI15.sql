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
  UNION ALL (
    -- Neither side needs to pass the middle of the best path so far. Without one, a side that runs out ends the search.
    WITH ring AS MATERIALIZED (
      FROM reached
      WHERE 2 * cost < coalesce(
        (SELECT min(total) FROM (SELECT sum(cost) AS total FROM recurring.reached GROUP BY id HAVING count(*) = 2)),
        (SELECT if(min(side) < max(side), 'infinity'::DOUBLE, 0) FROM reached))
    )
    SELECT ring.side, edge.friend_id, min(ring.cost + edge.weight)
    FROM ring
    JOIN edge ON edge.person_id = ring.id
    ANTI JOIN recurring.reached seen
      ON seen.side = ring.side AND seen.id = edge.friend_id AND seen.cost <= ring.cost + edge.weight
    GROUP BY ring.side, edge.friend_id
  )
)
SELECT coalesce(min(total), -1) FROM (SELECT sum(cost) AS total FROM reached GROUP BY id HAVING count(*) = 2)
