WITH topic AS (
  SELECT STRAIGHT_JOIN mt.tag_id, count(*) AS posts
  FROM snb_knows k
  JOIN snb_message post FORCE INDEX (by_creator_and_kind) ON post.creator_id = k.friend_id
  JOIN snb_message_tag mt ON mt.message_id = post.id
  WHERE k.person_id = :personId AND post.parent_is_post IS NULL AND post.creation_date < :endDate
  GROUP BY mt.tag_id
  HAVING min(post.creation_date) >= :startDate
)
SELECT t.name, posts
FROM topic STRAIGHT_JOIN snb_tag t ON t.id = topic.tag_id
ORDER BY posts DESC, t.name
LIMIT :limit
