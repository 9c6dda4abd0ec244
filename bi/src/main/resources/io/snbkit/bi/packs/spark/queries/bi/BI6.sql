-- A person who likes several of an author's messages adds their popularity once.
WITH fan AS (
  SELECT DISTINCT creator_id, person_id FROM message_tag LEFT JOIN likes USING (message_id) WHERE tag = :tag
)
SELECT creator_id, coalesce(sum(likes), 0) AS score
FROM fan LEFT JOIN person_popularity USING (person_id)
GROUP BY creator_id
ORDER BY score DESC, creator_id
LIMIT 100
