WITH topic AS (
  SELECT tag_id, count(*) AS posts
  FROM (
    SELECT unnest(tag_ids) AS tag_id, creation_date
    FROM snb_message
    WHERE creator_id IN (SELECT friend_id FROM snb_knows WHERE person_id = :personId)
      AND parent_id IS NULL AND creation_date < :endDate
  )
  GROUP BY tag_id
  HAVING min(creation_date) >= :startDate
)
SELECT t.name, posts
FROM topic JOIN snb_tag t ON t.id = topic.tag_id
ORDER BY posts DESC, t.name
LIMIT :limit
