-- Searches breadth-first, so the step that first reaches a person is their shortest distance.
INSERT OVERWRITE search_label VALUES (0, 1, NULL, :personId, 0);

BEGIN
  DECLARE hops INT DEFAULT 0;
  WHILE hops < :maxPathDistance AND EXISTS (SELECT 1 FROM search_label WHERE step = hops) DO
    INSERT INTO search_label
    SELECT DISTINCT hops + 1, 1, NULL, k.friend_id, hops + 1
    FROM knows k
    SEMI JOIN search_label ring ON ring.person_id = k.person_id AND ring.step = hops
    ANTI JOIN search_label seen ON seen.person_id = k.friend_id;
    SET hops = hops + 1;
  END WHILE;
END;

WITH expert AS (
  SELECT id FROM person SEMI JOIN search_label ON person_id = id AND step > 0 AND step >= :minPathDistance
  WHERE country = :country
),
written AS (SELECT message_id, creator_id, tag, tag_class FROM message_tag SEMI JOIN expert ON id = creator_id)
-- A message with one tag of the class counts under all of its tags.
SELECT creator_id, tag, count(*) AS messages
FROM written
WHERE message_id IN (SELECT message_id FROM written WHERE tag_class = :tagClass)
GROUP BY creator_id, tag
ORDER BY messages DESC, tag, creator_id
LIMIT 100
