WITH tagged AS (
  SELECT post.id, unnest(post.tag_ids) AS tag_id
  FROM snb_message post SEMI JOIN snb_within_two_hops(:personId) near ON near.id = post.creator_id
  WHERE post.parent_id IS NULL AND len(post.tag_ids) > 1
),
together AS (
  SELECT other.tag_id, count(*) AS posts
  FROM snb_tag given
  JOIN tagged ON tagged.tag_id = given.id
  JOIN tagged other ON other.id = tagged.id AND other.tag_id <> given.id
  WHERE given.name = :tagName
  GROUP BY other.tag_id
)
SELECT t.name, posts
FROM together JOIN snb_tag t ON t.id = together.tag_id
ORDER BY posts DESC, t.name
LIMIT :limit
