-- Searches from both cities at once, as BI15 does from two persons. Only a city's nearest residents can start a
-- cheapest path through a person, so each person keeps just those as "origins".
WITH RECURSIVE reached (side, id, cost, origins) USING KEY (side, id) AS (
  SELECT side, id, 0, [id] FROM (VALUES (1, :city1Id), (2, :city2Id)) start (side, city_id) JOIN person USING (city_id)
  UNION ALL (
    WITH ring AS MATERIALIZED (
      FROM reached
      WHERE 2 * cost < coalesce(
        (SELECT min(total) FROM (SELECT sum(cost) AS total FROM recurring.reached GROUP BY id HAVING count(*) = 2)),
        (SELECT if(min(side) < max(side), 2147483647, 0) FROM reached))
    ),
    step AS (
      SELECT side, friend_id AS id, cost + weight AS total, flatten(list(origins)) AS origins
      FROM ring JOIN interaction_edge edge ON edge.person_id = ring.id
      GROUP BY side, friend_id, total
    ),
    best AS (SELECT side, id, min(total) AS cost, arg_min(origins, total) AS origins FROM step GROUP BY side, id)
    -- A person is reached again by a lower cost, or by the same cost from a new origin.
    SELECT side, id, best.cost,
      list_distinct(if(best.cost = seen.cost, best.origins || seen.origins, best.origins)) AS merged
    FROM best LEFT JOIN recurring.reached seen USING (side, id)
    WHERE seen.cost IS NULL OR best.cost < seen.cost OR (best.cost = seen.cost AND len(merged) > len(seen.origins))
  )
),
middle AS (
  SELECT one.origins AS ids1, two.origins AS ids2, one.cost + two.cost AS total
  FROM reached one JOIN reached two USING (id)
  WHERE one.side = 1 AND two.side = 2
  QUALIFY total = min(total) OVER ()
)
SELECT DISTINCT id1, unnest(ids2) AS id2, total::DOUBLE
FROM (SELECT unnest(ids1) AS id1, ids2, total FROM middle)
ORDER BY id1, id2
