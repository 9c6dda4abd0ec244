WITH together AS (
  SELECT other.tag_id, count(*) AS posts
  FROM snb.tag given
  JOIN snb.message_tag mt ON mt.tag_id = given.id
  JOIN snb.message post ON post.id = mt.message_id AND post.forum_id IS NOT NULL
  JOIN snb.within_two_hops near ON near.other_id = post.creator_id
  JOIN snb.message_tag other ON other.message_id = post.id AND other.tag_id <> given.id
  WHERE given.name = :tagName AND near.person_id = :personId
  GROUP BY other.tag_id
)
SELECT t.name, posts
FROM together JOIN snb.tag t ON t.id = together.tag_id
ORDER BY posts DESC, convert_to(t.name, 'UTF8')
LIMIT :limit
