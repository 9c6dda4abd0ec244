-- Searches from both cities at once, as BI15 does from two persons. Only a city's nearest residents can start a
-- cheapest path through a person, so each person keeps just those as "origins".
WITH RECURSIVE reached (side, id, cost, origins) USING KEY (side, id) AS (
  SELECT side, id, 0, [id] FROM (VALUES (1, :city1Id), (2, :city2Id)) start (side, city_id) JOIN person USING (city_id)
  UNION ALL
  SELECT step.side, step.id, step.cost,
    list_distinct(if(seen.cost = step.cost, list_concat(seen.origins, step.origins), step.origins)) AS merged
  FROM (
    SELECT ring.side, edge.friend_id AS id, ring.cost + edge.weight AS cost, flatten(list(ring.origins)) AS origins
    FROM reached ring JOIN interaction_edge edge ON edge.person_id = ring.id
    WHERE 2 * ring.cost <= coalesce(
      (SELECT min(total) FROM (SELECT sum(cost) AS total FROM recurring.reached GROUP BY id HAVING count(*) = 2)),
      (SELECT if(min(side) < max(side), 2147483647, -1) FROM reached))
    GROUP BY ring.side, edge.friend_id, ring.cost + edge.weight
    QUALIFY rank() OVER (PARTITION BY ring.side, edge.friend_id ORDER BY ring.cost + edge.weight) = 1
  ) step
  LEFT JOIN recurring.reached seen ON seen.side = step.side AND seen.id = step.id
  WHERE seen.cost IS NULL OR step.cost < seen.cost OR (step.cost = seen.cost AND len(merged) > len(seen.origins))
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
