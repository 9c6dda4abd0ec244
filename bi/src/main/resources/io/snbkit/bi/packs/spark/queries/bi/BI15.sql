-- A reply to a post, whose lineage has two messages, scores 1, and any other reply scores a half.
INSERT OVERWRITE search_edge
WITH pair AS (
  SELECT least(creator_id, parent_creator_id) AS low, greatest(creator_id, parent_creator_id) AS high,
    sum(if(size(lineage) = 2, 1D, 0.5D)) AS score
  FROM message
  WHERE parent_id IS NOT NULL AND forum_date BETWEEN :startDate AND :endDate
  GROUP BY low, high
)
SELECT person_id, friend_id, 1 / (coalesce(score, 0) + 1)
FROM knows LEFT JOIN pair ON low = least(person_id, friend_id) AND high = greatest(person_id, friend_id);

INSERT OVERWRITE search_label
SELECT 0, side, NULL, id, 0 FROM VALUES (1, :person1Id), (2, :person2Id) AS ends (side, id) SEMI JOIN person USING (id);

-- Searches from both ends at once. A step goes on from the persons who became cheaper in the last one, and neither side
-- needs to go past the middle of the best path so far.
BEGIN
  DECLARE last_step INT DEFAULT 0;
  DECLARE best DOUBLE DEFAULT double('Infinity');
  DECLARE goes_on BOOLEAN DEFAULT true;
  WHILE goes_on DO
    INSERT INTO search_label
    SELECT last_step + 1, side, NULL, person_id, cost
    FROM (
      SELECT side, friend_id AS person_id, min(cost + weight) AS cost
      FROM search_label JOIN search_edge USING (person_id)
      WHERE step = last_step AND 2 * cost <= best AND cost + weight <= best
      GROUP BY side, friend_id
    ) offer
    ANTI JOIN search_label seen ON seen.side = offer.side AND seen.person_id = offer.person_id
      AND seen.cost <= offer.cost;
    SET last_step = last_step + 1;
    -- Until the sides have met, there is no path as soon as either has nobody new.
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
  SELECT if(best < double('Infinity'), best, -1);
END
