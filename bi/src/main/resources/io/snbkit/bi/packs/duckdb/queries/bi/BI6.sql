-- A fan counts once for an author, however many of the messages they like. An author without fans stays, with 0.
WITH fan AS (
  SELECT DISTINCT t.creator_id, likes.person_id
  FROM message_tag t LEFT JOIN likes USING (message_id)
  WHERE t.tag = :tag
)
SELECT creator_id, coalesce(sum(popularity.likes), 0)::BIGINT AS score
FROM fan LEFT JOIN person_popularity popularity USING (person_id)
GROUP BY creator_id
ORDER BY score DESC, creator_id
LIMIT 100
