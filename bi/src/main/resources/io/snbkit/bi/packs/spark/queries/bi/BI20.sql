-- Side 1 is the search from the person. Side 2 is the company's other employees, and stays where it is.
INSERT OVERWRITE search_label
SELECT 0, 1, NULL, :person2Id, 0
UNION ALL
SELECT 0, 2, NULL, person_id, 0 FROM job WHERE company = :company AND person_id <> :person2Id;

-- A step goes on from the persons who became cheaper in the last one, and no further than the nearest employee so far.
BEGIN
  DECLARE last_step INT DEFAULT 0;
  DECLARE best DOUBLE DEFAULT double('Infinity');
  DECLARE goes_on BOOLEAN DEFAULT true;
  WHILE goes_on DO
    INSERT INTO search_label
    SELECT last_step + 1, 1, NULL, person_id, cost
    FROM (
      SELECT friend_id AS person_id, min(cost + weight) AS cost
      FROM search_label JOIN classmate_edge USING (person_id)
      WHERE side = 1 AND step = last_step AND cost + weight <= best
      GROUP BY friend_id
    ) offer
    ANTI JOIN search_label seen ON seen.side = 1 AND seen.person_id = offer.person_id AND seen.cost <= offer.cost;
    SET last_step = last_step + 1;
    SET (best, goes_on) = (
      SELECT coalesce(min(cost) FILTER (WHERE is_employee), double('Infinity')) AS nearest,
        coalesce(any(is_employee) AND min(fresh) < nearest, false)
      FROM (
        SELECT min(cost) FILTER (WHERE side = 1) AS cost, min(cost) FILTER (WHERE step = last_step) AS fresh,
          any(side = 2) AS is_employee
        FROM search_label
        GROUP BY person_id));
  END WHILE;
  SELECT person_id, bigint(cost)
  FROM search_label reached
  SEMI JOIN search_label employee ON employee.person_id = reached.person_id AND employee.side = 2
  WHERE side = 1 AND cost = best
  ORDER BY person_id
  LIMIT 20;
END
