WITH topic AS (
  SELECT mt.tag_id, count(*) AS posts
  FROM snb.knows k
  JOIN snb.message post ON post.creator_id = k.friend_id AND post.forum_id IS NOT NULL
  JOIN snb.message_tag mt ON mt.message_id = post.id
  WHERE k.person_id = :personId
    AND post.creation_date < :startDate + :durationDays * 86400000::bigint
  GROUP BY mt.tag_id
  HAVING min(post.creation_date) >= :startDate
)
SELECT t.name, posts
FROM topic JOIN snb.tag t ON t.id = topic.tag_id
ORDER BY posts DESC, convert_to(t.name, 'UTF8')
LIMIT :limit
