INSERT OVERWRITE search_label
SELECT 0, side, id, id, 0 FROM VALUES (1, :city1Id), (2, :city2Id) AS ends (side, city_id) JOIN person USING (city_id);

-- Searches from both cities at once, as BI15 does from two persons. Only a city's nearest residents can start a
-- cheapest path through a person, so a person has labels for just those origins.
BEGIN
  DECLARE last_step INT DEFAULT 0;
  DECLARE best DOUBLE DEFAULT double('Infinity');
  DECLARE goes_on BOOLEAN DEFAULT true;
  WHILE goes_on DO
    INSERT INTO search_label
    SELECT DISTINCT last_step + 1, side, origin_id, person_id, cost
    FROM (
      SELECT side, origin_id, friend_id AS person_id, cost + weight AS cost,
        rank() OVER (PARTITION BY side, friend_id ORDER BY cost + weight) AS position
      FROM search_label JOIN interaction_edge USING (person_id)
      WHERE step = last_step AND 2 * cost <= best AND cost + weight <= best
    ) offer
    ANTI JOIN search_label seen ON seen.side = offer.side AND seen.person_id = offer.person_id
      AND (seen.cost < offer.cost OR (seen.cost = offer.cost AND seen.origin_id = offer.origin_id))
    WHERE position = 1;
    SET last_step = last_step + 1;
    SET (best, goes_on) = (
      SELECT coalesce(min(cost1 + cost2), double('Infinity')),
        coalesce(2 * least(min(fresh1), min(fresh2)) <= min(cost1 + cost2), count(fresh1) > 0 AND count(fresh2) > 0)
      FROM (
        SELECT min(cost) FILTER (WHERE side = 1) AS cost1, min(cost) FILTER (WHERE side = 2) AS cost2,
          min(cost) FILTER (WHERE side = 1 AND step = last_step) AS fresh1,
          min(cost) FILTER (WHERE side = 2 AND step = last_step) AS fresh2
        FROM search_label
        GROUP BY person_id));
  END WHILE;
  SELECT DISTINCT one.origin_id AS id1, two.origin_id AS id2, best
  FROM search_label one JOIN search_label two USING (person_id)
  WHERE one.side = 1 AND two.side = 2 AND one.cost + two.cost = best
  ORDER BY id1, id2;
END
