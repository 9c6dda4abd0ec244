WITH near (id) AS (
  SELECT friend_id FROM snb_knows WHERE person_id = :personId
  UNION
  SELECT far.friend_id
  FROM snb_knows k STRAIGHT_JOIN snb_knows far ON far.person_id = k.friend_id
  WHERE k.person_id = :personId AND far.friend_id <> :personId
),
together AS (
  SELECT STRAIGHT_JOIN other.tag_id, count(*) AS posts
  FROM snb_tag given
  JOIN snb_message_tag mt ON mt.tag_id = given.id
  JOIN snb_message post ON post.id = mt.message_id
  JOIN near ON near.id = post.creator_id
  JOIN snb_message_tag other ON other.message_id = post.id
  WHERE given.name = :tagName AND post.parent_id IS NULL AND other.tag_id <> given.id
  GROUP BY other.tag_id
)
SELECT t.name, posts
FROM together STRAIGHT_JOIN snb_tag t ON t.id = together.tag_id
ORDER BY posts DESC, t.name
LIMIT :limit
